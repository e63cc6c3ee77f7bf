#pragma once

#include "engine/audio/block.hpp"

namespace rotofoot::audio {

/// The last stage of a mix. It removes any constant offset, and looks one block ahead so as to turn the gain
/// down smoothly before a peak arrives. No sample is ever clipped.
class Limiter {
public:
    /// A decibel below full scale, which leaves room for a sound card's own resampling.
    static constexpr float ceiling = 0.89F;

    /// Returns the block before `block`, limited.
    Stereo<Block> next(Stereo<Block> block);

    /// The peak of the block that was given last.
    [[nodiscard]] float peak() const { return peak_; }

private:
    Stereo<Block> waiting_;
    Stereo<float> offset_;
    float peak_ = 0;
    float gain_ = 1;
};

}  // namespace rotofoot::audio
