#pragma once

#include <cstdint>

#include "engine/audio/block.hpp"
#include "engine/audio/filter.hpp"

namespace rotofoot::audio {

/// Hands that clap at random moments: short bursts of noise, each with its own loudness and pitch.
class Clapping {
public:
    /// `seed` must not be zero.
    explicit Clapping(std::uint32_t seed) : random_(seed) {}

    /// Adds the next block to `out`.
    void render(SlowBlock& out, float claps_per_second, float gain);

private:
    Filter hands_;
    float burst_ = 0;
    std::uint32_t random_;
};

}  // namespace rotofoot::audio
