#include "engine/audio/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace rotofoot::audio {
namespace {

constexpr float limiter_recovery = block_seconds / 0.15F;
constexpr float offset_tracking = block_seconds / 0.03F;

/// Subtracts the channel's running mean, and returns its peak.
float centre(Block& channel, float& offset) {
    const float slope_per_error = offset_tracking / block_frames;
    // Several running values, so that each addition need not wait for the last.
    constexpr int lanes = 4;
    std::array<float, lanes> sums{};
    std::array<float, lanes> peaks{};
    for (int first = 0; first < block_frames; first += lanes) {
        for (int lane = 0; lane < lanes; ++lane) sums[lane] += channel[first + lane];
    }
    const float from = offset;
    const float slope = ((sums[0] + sums[1] + sums[2] + sums[3]) / block_frames - from) * slope_per_error;
    offset += slope * block_frames;
    for (int i = 0; i < block_frames; ++i) channel[i] -= from + slope * static_cast<float>(i);
    for (int first = 0; first < block_frames; first += lanes) {
        for (int lane = 0; lane < lanes; ++lane)
            peaks[lane] = std::max(peaks[lane], std::abs(channel[first + lane]));
    }
    return *std::max_element(peaks.begin(), peaks.end());
}

}  // namespace

Stereo<Block> Limiter::next(Stereo<Block> block) {
    const float coming_peak = std::max(centre(block.left, offset_.left), centre(block.right, offset_.right));
    // The gain is low enough at both ends of every block, and so all the way between them.
    const float allowed = ceiling / std::max({peak_, coming_peak, ceiling});
    const Ramp gain{gain_, std::min(allowed, gain_ + (1 - gain_) * limiter_recovery)};
    Stereo<Block> out;
    mix(out, waiting_, gain);
    waiting_ = block;
    peak_ = coming_peak;
    gain_ = gain.to;
    return out;
}

}  // namespace rotofoot::audio
