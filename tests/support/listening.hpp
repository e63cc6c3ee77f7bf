#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <vector>

#include "engine/audio/frame.hpp"

/// Measurements of one channel of sound.
namespace rotofoot::test {

using Samples = std::vector<float>;

inline std::span<const float> between(const Samples& samples, double from_seconds, double to_seconds) {
    const auto at = [&](double seconds) {
        return std::min(static_cast<std::size_t>(seconds * audio::sample_rate), samples.size());
    };
    return std::span(samples).subspan(at(from_seconds), at(to_seconds) - at(from_seconds));
}

/// NaN if any sample is.
inline float peak(std::span<const float> samples) {
    float highest = 0;
    for (const float sample : samples) {
        if (std::isnan(sample)) return sample;
        highest = std::max(highest, std::abs(sample));
    }
    return highest;
}

inline double mean(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample;
    return sum / static_cast<double>(samples.size());
}

/// The root mean square, in decibels below full scale.
inline double decibels(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return 10 * std::log10(sum / static_cast<double>(samples.size()) + 1e-20);
}

/// The largest move from one sample to the next. In a low sound, a large one is a click.
inline float largest_step(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
    return largest;
}

/// The amplitude of the sine at `hz`, through a Hann window.
inline double amplitude_at(std::span<const float> samples, double hz) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto count = static_cast<double>(samples.size());
    std::complex<double> sum;
    double i = 0;
    for (const float sample : samples) {
        sum +=
            sample * (1 - std::cos(turn * i / count)) * std::polar(1.0, turn * hz * i / audio::sample_rate);
        ++i;
    }
    return 2 * std::abs(sum) / count;
}

}  // namespace rotofoot::test
