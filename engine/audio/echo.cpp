#include "engine/audio/echo.hpp"

#include <algorithm>

namespace rotofoot::audio {

void Echo::repeat(Bus& bus) {
    const Stereo<Block> heard = line_[position_];
    mix(bus.direct, heard);
    Stereo<Block> fed{.left = bus.send};
    mix(fed, {heard.right, heard.left}, {feedback_, feedback_});
    line_[position_] = fed;
    position_ = (position_ + 1) % line_.size();
}

void Echo::clear() {
    std::fill(line_.begin(), line_.end(), Stereo<Block>{});
}

}  // namespace rotofoot::audio
