#pragma once

#include <cstddef>
#include <vector>

#include "engine/audio/block.hpp"

namespace rotofoot::audio {

/// Repeats what a bus sends, on the left and the right by turns, each time fainter by `feedback`.
class Echo {
public:
    Echo(int delay_blocks, float feedback)
        : line_(static_cast<std::size_t>(delay_blocks)), feedback_(feedback) {}

    /// Adds the repeats to the bus's direct sound.
    void repeat(Bus& bus);

    void clear();

private:
    std::vector<Stereo<Block>> line_;
    std::size_t position_ = 0;
    float feedback_;
};

}  // namespace rotofoot::audio
