#include "engine/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rotofoot::audio {
namespace {

constexpr float inaudible_level = 1e-4F;
constexpr float sag_seconds = 0.12F;
constexpr float give_way_seconds = 0.015F;

int blocks_in(float seconds) {
    return static_cast<int>(std::lround(seconds / block_seconds));
}

float release_factor(float seconds) {
    return std::pow(0.001F, block_seconds / seconds);
}

/// Returns the sweep's value and moves it on by a block.
float advance(Sweep& sweep) {
    const float value = sweep.from;
    if (sweep.seconds > 0) {
        sweep.from += (sweep.to - value) * std::min(block_seconds / sweep.seconds, 1.0F);
        // Arriving saves retuning filters for ever, and keeps clear of slow subnormal numbers.
        if (std::abs(sweep.to - value) < 0.001F * (1 + sweep.to)) sweep.seconds = 0;
    }
    return value;
}

Sweep scaled(Sweep sweep, float factor) {
    return {sweep.from * factor, sweep.to * factor, sweep.seconds};
}

/// A sawtooth whose drop is rounded over two samples, which removes most of its aliasing.
float smooth_sawtooth(Phase phase, float samples_per_half_turn) {
    const float value = sawtooth(phase);
    const float nearness = 1 - (1 - std::abs(value)) * samples_per_half_turn;
    const float within = 0.5F * (nearness + std::abs(nearness));
    return value - std::copysign(within * within, value);
}

}  // namespace

Voice::Voice(const Tone& tone, const Note& note, std::uint32_t noise_seed)
    : tone_(tone),
      pan_(pan_gains(tone.pan + note.pan)),
      release_factor_(release_factor(tone.envelope.release)),
      age_(-blocks_in(tone.delay + note.delay)),
      noise_(noise_seed | 1U),
      active_(true) {
    tone_.hz = scaled(tone.hz, note.pitch);
    // Noise has no pitch but that of its filter.
    if (tone.wave == Wave::noise) tone_.colour.hz = scaled(tone.colour.hz, note.pitch);
    tone_.gain *= std::pow(note.gain, tone.response);
    tone_.envelope.attack = std::max(tone.envelope.attack, block_seconds);
    tone_.envelope.hold += note.hold;
}

void Voice::give_way() {
    giving_way_ = true;
    release_factor_ = release_factor(give_way_seconds);
    if (age_ <= 0) active_ = false;
}

float Voice::importance() const {
    const bool rising = static_cast<float>(age_) * block_seconds < tone_.envelope.attack;
    return tone_.gain * (rising ? 1 : envelope_);
}

Ramp Voice::advance_level(float wobble) {
    const Envelope& shape = tone_.envelope;
    const float seconds = static_cast<float>(age_) * block_seconds;
    if (giving_way_ || seconds >= shape.attack + shape.hold + block_seconds / 2) {
        envelope_ *= release_factor_;
        active_ = envelope_ * tone_.gain > inaudible_level;
    } else if (seconds < shape.attack + block_seconds / 2) {
        envelope_ = std::min(seconds / shape.attack, 1.0F);
    } else {
        envelope_ += (shape.sustain - envelope_) * (block_seconds / sag_seconds);
    }
    const float from = level_;
    level_ = active_ ? envelope_ * tone_.gain * (1 + wobble * tone_.wobble.level) : 0;
    return {from, level_};
}

Block Voice::oscillate(float hz) {
    Block samples;
    const Phase start = phase_;
    const Phase step = phase_step(hz, sample_rate);
    phase_ += step * block_frames;
    if (tone_.wave == Wave::noise) {
        for (float& sample : samples) sample = noise(noise_);
    } else if (tone_.wave == Wave::saw) {
        const float samples_per_half_turn = sample_rate / (2 * hz);
        for (Phase i = 0; i < block_frames; ++i) {
            samples[i] = smooth_sawtooth(start + step * i, samples_per_half_turn);
        }
    } else if (tone_.modulator.index.from == 0) {
        for (Phase i = 0; i < block_frames; ++i) samples[i] = sine(start + step * i);
    } else {
        const Phase modulator_start = modulator_phase_;
        const Phase modulator_step = phase_step(hz * tone_.modulator.ratio, sample_rate);
        modulator_phase_ += modulator_step * block_frames;
        // In 2^24ths of a turn, so that a bend of many turns still fits an integer.
        const float depth = advance(tone_.modulator.index) * (0x1p23F / std::numbers::pi_v<float>);
        for (Phase i = 0; i < block_frames; ++i) {
            const auto bend = static_cast<std::int32_t>(depth * sine(modulator_start + modulator_step * i));
            samples[i] = sine(start + step * i + (static_cast<Phase>(bend) << 8));
        }
    }
    return samples;
}

void Voice::colour(Block& samples) {
    Colour& colour = tone_.colour;
    if (colour.pass == Pass::all) return;
    if (age_ == 1 || colour.hz.seconds > 0)
        filter_.tune(colour.pass, advance(colour.hz) / sample_rate, colour.q);
    Filter filter = filter_;  // A copy stays in registers.
    for (float& sample : samples) sample = filter.next(sample);
    filter_ = filter;
}

void Voice::render(Bus& bus) {
    if (!active_ || ++age_ <= 0) return;
    const float seconds = static_cast<float>(age_) * block_seconds;
    wobble_phase_ += phase_step(tone_.wobble.hz, 1 / block_seconds);
    const float wobble = sine(wobble_phase_) * seconds / std::max(seconds, tone_.wobble.onset);

    Block samples = oscillate(advance(tone_.hz) * (1 + wobble * tone_.wobble.pitch));
    colour(samples);
    const Ramp level = advance_level(wobble);
    mix(bus.direct.left, samples, {level.from * pan_.left, level.to * pan_.left});
    mix(bus.direct.right, samples, {level.from * pan_.right, level.to * pan_.right});
    if (tone_.send > 0) mix(bus.send, samples, {level.from * tone_.send, level.to * tone_.send});
}

}  // namespace rotofoot::audio
