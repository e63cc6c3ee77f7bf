#pragma once

#include <array>

#include "engine/audio/block.hpp"

namespace rotofoot::audio {

/// Takes a block down to the slow rate by averaging, which is enough for what goes on to reverberate.
SlowBlock downsample(const Block& block);

/// Brings one channel up from the slow rate, through a windowed sinc.
class Upsampler {
public:
    Upsampler();

    Block next(const SlowBlock& block);

private:
    static constexpr int taps = 8;

    std::array<std::array<float, taps>, slow_factor> kernels_{};
    std::array<float, taps - 1 + slow_frames> history_{};
};

}  // namespace rotofoot::audio
