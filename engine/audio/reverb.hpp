#pragma once

#include <array>
#include <cstddef>

#include "engine/audio/block.hpp"

namespace rotofoot::audio {

/// A large, half-open space: eight delay lines that feed one another.
class Reverb {
public:
    /// `seconds` is how long a sound takes to fall by 60 dB.
    explicit Reverb(float seconds);

    /// Returns the reflections alone.
    Stereo<SlowBlock> reflect(const Stereo<SlowBlock>& input);

    void clear() { lines_ = {}; }

private:
    static constexpr std::size_t line_count = 8;
    static constexpr std::size_t line_length = 2048;

    /// Each line's first block is repeated after its end, so that a read never wraps.
    std::array<std::array<float, line_length + slow_frames>, line_count> lines_{};
    std::array<float, line_count> feedback_{};
    std::size_t position_ = 0;
};

}  // namespace rotofoot::audio
