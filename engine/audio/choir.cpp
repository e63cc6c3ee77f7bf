#include "engine/audio/choir.hpp"

#include <algorithm>

namespace rotofoot::audio {
namespace {

/// Pole radii, for bandwidths of about 150, 230 and 370 Hz: wider than one mouth's, as many mouths differ.
constexpr std::array<float, 3> formant_radius{0.97F, 0.955F, 0.93F};

constexpr float loudness_smoothing = 1 / (0.012F * slow_rate);

/// Keeps the resonators of a resting throat clear of slow subnormal numbers.
constexpr float faintest_loudness = 1e-6F;

constexpr Phase quarter_turn = 1U << 30;

}  // namespace

Choir::Choir() {
    for (int throat = 0; throat < size; ++throat) {
        noise_[throat] = phase_[throat] = 0x9E3779B9U * static_cast<std::uint32_t>(throat + 1);
        set(throat, {});
    }
}

void Choir::set(int throat, const Utterance& utterance) {
    step_[throat] = phase_step(utterance.hz, slow_rate);
    breath_[throat] = utterance.breath;
    wanted_loudness_[throat] = std::max(utterance.loudness, faintest_loudness);
    const float effort = utterance.effort;
    // Alternate signs keep neighbouring resonances from cancelling between their peaks.
    const Vowel strength{1, -(0.3F + 0.6F * effort), 0.06F + 0.3F * effort};
    for (std::size_t n = 0; n < formants_.size(); ++n) {
        const float cosine = sine(phase_step(utterance.vowel[n], slow_rate) + quarter_turn);
        formants_[n].feedback[throat] = 2 * formant_radius[n] * cosine;
        formants_[n].gain[throat] = 2 * (1 - formant_radius[n]) * strength[n];
    }
}

std::array<SlowBlock, Choir::sections> Choir::render() {
    std::array<SlowBlock, sections> out;
    for (int i = 0; i < slow_frames; ++i) {
        PerThroat<float> mouths;
        for (int throat = 0; throat < size; ++throat) {
            phase_[throat] += step_[throat];
            loudness_[throat] += (wanted_loudness_[throat] - loudness_[throat]) * loudness_smoothing;
            const float buzz = sawtooth(phase_[throat]);
            const float source =
                (buzz + (noise(noise_[throat]) - buzz) * breath_[throat]) * loudness_[throat];
            // Lips radiate the change in the flow of air, not the flow.
            const float drive = source - last_source_[throat];
            last_source_[throat] = source;
            const auto resonate = [&](Resonators& formant, float radius) {
                const float value = formant.gain[throat] * drive +
                                    formant.feedback[throat] * formant.last[throat] -
                                    radius * radius * formant.before_last[throat];
                formant.before_last[throat] = formant.last[throat];
                formant.last[throat] = value;
                return value;
            };
            mouths[throat] = resonate(formants_[0], formant_radius[0]) +
                             resonate(formants_[1], formant_radius[1]) +
                             resonate(formants_[2], formant_radius[2]);
        }
        std::array<float, sections> sums{};
        for (int first = 0; first < size; first += sections) {
            for (int section = 0; section < sections; ++section) sums[section] += mouths[first + section];
        }
        for (int section = 0; section < sections; ++section) out[section][i] = sums[section];
    }
    return out;
}

}  // namespace rotofoot::audio
