#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "engine/audio/frame.hpp"

namespace rotofoot::audio {

/// Sound is made a millisecond at a time. Controls move once a block, so the loops over samples are short,
/// of fixed length and free of branches, and the compiler vectorises them.
inline constexpr int block_frames = sample_rate / 1000;
inline constexpr float block_seconds = 0.001F;

/// Voices and reverberation hold little above 7 kHz, so they are made at a third of the rate and the cost.
inline constexpr int slow_factor = 3;
inline constexpr int slow_rate = sample_rate / slow_factor;
inline constexpr int slow_frames = block_frames / slow_factor;

using Block = std::array<float, block_frames>;
using SlowBlock = std::array<float, slow_frames>;

template <typename Channel>
struct Stereo {
    Channel left{};
    Channel right{};
};

/// Where sounds are summed: what is heard directly, and what is sent on to an echo or a reverberation.
struct Bus {
    Stereo<Block> direct;
    Block send{};
};

/// A gain that moves in a straight line across one block.
struct Ramp {
    float from = 1;
    float to = 1;
};

/// Adds `source`, scaled by `gain`, to `sum`.
template <std::size_t Size>
void mix(std::array<float, Size>& sum, const std::array<float, Size>& source, Ramp gain = {}) {
    constexpr int size = Size;
    const float slope = (gain.to - gain.from) / size;
    // A local result cannot overlap the source, which lets the loop be vectorised.
    std::array<float, Size> result;
    for (int i = 0; i < size; ++i)
        result[i] = sum[i] + source[i] * (gain.from + slope * static_cast<float>(i));
    sum = result;
}

template <typename Channel>
void mix(Stereo<Channel>& sum, const Stereo<Channel>& source, Ramp gain = {}) {
    mix(sum.left, source.left, gain);
    mix(sum.right, source.right, gain);
}

inline void mix(Bus& sum, const Bus& source, Ramp gain = {}) {
    mix(sum.direct, source.direct, gain);
    mix(sum.send, source.send, gain);
}

/// The gains that place a sound at `pan`, from -1 (left) to 1 (right), at the same power everywhere.
inline Stereo<float> pan_gains(float pan) {
    const float right = 0.5F + 0.5F * std::clamp(pan, -1.0F, 1.0F);
    return {std::sqrt(1 - right), std::sqrt(right)};
}

/// A gain that never jumps. The times are for the whole way between 0 and 1.
class Fader {
public:
    Fader(float rise_seconds, float fall_seconds)
        : rise_(block_seconds / rise_seconds), fall_(block_seconds / fall_seconds) {}

    void aim(float target) { target_ = target; }

    /// Only for when nothing is sounding through it.
    void jump(float value) { value_ = target_ = value; }

    [[nodiscard]] bool closed() const { return value_ == 0 && target_ == 0; }

    /// Moves on by one block.
    Ramp next() {
        const float from = value_;
        value_ = std::clamp(target_, from - fall_, from + rise_);
        return {from, value_};
    }

private:
    float rise_;
    float fall_;
    float value_ = 0;
    float target_ = 0;
};

}  // namespace rotofoot::audio
