#pragma once

#include <span>
#include <string_view>

#include "engine/audio/pattern.hpp"
#include "engine/audio/tone.hpp"

namespace rotofoot::sound {

struct Chord {
    int root = 0;   // Semitones above A.
    int third = 4;  // 3 for minor, 4 for major.
};

struct Bar {
    Chord chord;
    audio::Pattern melody;
};

/// One character a step. 'X' is a hard hit and 'x' a soft one; 'o' is an open hi-hat.
struct Beat {
    std::string_view bass_drum;
    std::string_view snare;
    std::string_view hi_hat;
};

struct Section {
    std::span<const Bar> bars;
    audio::Instrument melody;
    audio::Instrument doubling;  // Plays the melody an octave lower.
    audio::Pattern bass;         // Written over A, and moved to each bar's chord.
    std::string_view arpeggio;   // For each step, which note of the chord, counting upwards from 0.
    Beat beat;
    Beat last_beat;  // The fill that leads to the next section.
    bool pad = false;
};

/// The tune of the attract loop. Its last section leads back to its first.
std::span<const Section> score();

}  // namespace rotofoot::sound
