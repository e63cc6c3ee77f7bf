#pragma once

#include <cmath>
#include <cstdint>

namespace rotofoot::audio {

/// A place in a cycle. The whole range is one turn, so it wraps by itself.
using Phase = std::uint32_t;

/// How far the phase of a wave of `hz` moves in one of `rate` steps a second.
inline Phase phase_step(float hz, float rate) {
    return static_cast<Phase>(static_cast<std::int64_t>(hz / rate * 0x1p32F));
}

/// Rises from 0 to 1, drops to -1 at the half turn, and rises to 0 again.
inline float sawtooth(Phase phase) {
    return static_cast<float>(static_cast<std::int32_t>(phase)) * 0x1p-31F;
}

/// A polynomial, since a table could not be vectorised. Within 0.0001 of the true sine.
inline float sine(Phase phase) {
    const float x = sawtooth(phase);
    const float xx = x * x;
    return x * (1 - xx) * (3.14153F + xx * (-2.02486F + xx * (0.51734F - xx * 0.06372F)));
}

/// Moves a xorshift generator on, and returns white noise from -1 to 1. `state` must not be zero.
inline float noise(std::uint32_t& state) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return sawtooth(state);
}

inline float random_between(std::uint32_t& state, float low, float high) {
    return low + (high - low) * (0.5F + 0.5F * noise(state));
}

/// The ratio of two pitches that are `count` semitones apart.
inline float semitones(float count) {
    return std::exp2(count / 12);
}

}  // namespace rotofoot::audio
