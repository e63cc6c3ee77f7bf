#include "game/sound/tune.hpp"

#include <array>

#include "game/sound/instruments.hpp"
#include "game/sound/score.hpp"

namespace rotofoot::sound {
namespace {

/// Stops a little short of its length, so that a repeated note is heard afresh.
audio::Note held_note(int key, int steps, float gain = 1, float pan = 0) {
    return {.pitch = audio::semitones(static_cast<float>(key)),
            .gain = gain,
            .pan = pan,
            .hold = static_cast<float>(steps * Tune::step_blocks) * audio::block_seconds - 0.035F};
}

/// The key of the chord's nth note, counting upwards from its root near A-3.
int chord_key(Chord chord, int n) {
    const std::array intervals{0, chord.third, 7};
    return chord.root + intervals[n % 3] + 12 * (n / 3 - 1);
}

void play_drum(audio::Synth& synth, audio::Instrument drum, char mark) {
    if (mark == '.') return;
    synth.play(drum, {.gain = mark == 'x' ? 0.5F : 1, .hold = mark == 'o' ? 0.11F : 0});
}

}  // namespace

audio::Bus Tune::render() {
    if (block_ == 0) play_step();
    if (++block_ == step_blocks) move_to_next_step();
    audio::Bus bus;
    synth_.render(bus);
    echo_.repeat(bus);
    return bus;
}

void Tune::rewind() {
    synth_.clear();
    echo_.clear();
    section_ = bar_ = 0;
    step_ = block_ = 0;
}

void Tune::play_step() {
    const Section& section = score()[section_];
    const Bar& bar = section.bars[bar_];

    const Beat& beat = bar_ + 1 == section.bars.size() ? section.last_beat : section.beat;
    play_drum(synth_, instruments::bass_drum, beat.bass_drum[step_]);
    play_drum(synth_, instruments::snare, beat.snare[step_]);
    play_drum(synth_, instruments::hi_hat, beat.hi_hat[step_]);
    if (bar_ == 0 && step_ == 0) synth_.play(instruments::cymbal);

    if (const auto entry = section.bass.at(step_)) {
        synth_.play(instruments::bass, held_note(entry->key + bar.chord.root, entry->length));
    }
    if (const auto entry = bar.melody.at(step_)) {
        synth_.play(section.melody, held_note(entry->key, entry->length));
        synth_.play(section.doubling, held_note(entry->key - 12, entry->length, 0.55F, -0.4F));
    }
    if (const char mark = section.arpeggio[step_]; mark != '.') {
        const int key = chord_key(bar.chord, mark - '0') + 12;
        synth_.play(instruments::pluck, {.pitch = audio::semitones(static_cast<float>(key)),
                                         .pan = step_ % 2 == 0 ? 0.6F : -0.6F});
    }
    if (section.pad && step_ == 0) {
        for (int n = 1; n <= 3; ++n) {
            const float pan = 0.7F * static_cast<float>(n - 2);
            synth_.play(instruments::pad,
                        held_note(chord_key(bar.chord, n), audio::Pattern::steps - 1, 1, pan));
        }
    }
}

void Tune::move_to_next_step() {
    block_ = 0;
    if (++step_ < audio::Pattern::steps) return;
    step_ = 0;
    if (++bar_ < score()[section_].bars.size()) return;
    bar_ = 0;
    section_ = (section_ + 1) % score().size();
}

}  // namespace rotofoot::sound
