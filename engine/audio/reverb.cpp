#include "engine/audio/reverb.hpp"

#include <algorithm>
#include <cmath>

namespace rotofoot::audio {
namespace {

/// Primes, from 27 to 121 ms, so that the reflections never fall in step.
constexpr std::array<std::size_t, 8> reverb_delays{431, 587, 743, 929, 1151, 1373, 1657, 1931};

/// How much of the previous sample is blended into each reflection. Air absorbs the highs first.
constexpr float air_damping = 0.14F;

/// Keeps a dying tail clear of slow subnormal numbers.
constexpr float reverb_floor = 1e-18F;

/// A Hadamard transform: every line feeds every other, and the power grows by the number of lines.
template <std::size_t Count>
void scatter(std::array<SlowBlock, Count>& lines) {
    for (std::size_t stride = 1; stride < Count; stride *= 2) {
        for (std::size_t line = 0; line < Count; ++line) {
            if ((line & stride) != 0) continue;
            const SlowBlock a = lines[line];
            const SlowBlock b = lines[line + stride];
            for (int i = 0; i < slow_frames; ++i) lines[line][i] = a[i] + b[i];
            for (int i = 0; i < slow_frames; ++i) lines[line + stride][i] = a[i] - b[i];
        }
    }
}

}  // namespace

Reverb::Reverb(float seconds) {
    for (std::size_t line = 0; line < line_count; ++line) {
        const float delay = static_cast<float>(reverb_delays[line]) / slow_rate;
        feedback_[line] = std::pow(0.001F, delay / seconds) / std::sqrt(float{line_count});
    }
}

Stereo<SlowBlock> Reverb::reflect(const Stereo<SlowBlock>& input) {
    std::array<SlowBlock, line_count> heard;
    for (std::size_t line = 0; line < line_count; ++line) {
        const float* past = &lines_[line][(position_ + line_length - reverb_delays[line] - 1) % line_length];
        for (int i = 0; i < slow_frames; ++i) {
            heard[line][i] = feedback_[line] * (past[i + 1] + air_damping * (past[i] - past[i + 1]));
        }
    }
    scatter(heard);
    const Stereo<SlowBlock> reflections{heard[1], heard[2]};

    for (std::size_t line = 0; line < line_count; ++line) {
        const SlowBlock& side = line % 2 == 0 ? input.left : input.right;
        const float gain = line % 3 == 0 ? -0.5F : 0.5F;
        SlowBlock fed;
        for (int i = 0; i < slow_frames; ++i) fed[i] = heard[line][i] + gain * side[i] + reverb_floor;
        std::copy(fed.begin(), fed.end(), &lines_[line][position_]);
        if (position_ + line_length < lines_[line].size()) {
            std::copy(fed.begin(), fed.end(), &lines_[line][position_ + line_length]);
        }
    }
    position_ = (position_ + slow_frames) % line_length;
    return reflections;
}

}  // namespace rotofoot::audio
