#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/filter.hpp"

namespace rotofoot::audio {

enum class Wave : std::uint8_t { sine, saw, noise };

/// A value that starts at `from` and settles on `to`, with `seconds` as its time constant. With no time it
/// stays at `from`.
struct Sweep {
    float from = 0;
    float to = 0;
    float seconds = 0;
};

/// In seconds. The level rises to 1, sags towards `sustain` while the note is held, then dies away.
struct Envelope {
    float attack = 0.001F;
    float hold = 0;
    float release = 0.1F;  // To fall by 60 dB.
    float sustain = 1;
};

/// Frequency modulation of a sine by a second one, as on the sound cards of the VGA years.
struct Modulator {
    float ratio = 1;  // To the tone's pitch. Whole numbers sound like strings and reeds, others like metal.
    Sweep index;      // In radians. More is brighter.
};

/// A slow wobble, as fractions of the pitch and of the level.
struct Wobble {
    float hz = 0;
    float pitch = 0;
    float level = 0;
    float onset = 0;  // Seconds to reach its full depth.
};

struct Colour {
    Pass pass = Pass::all;
    Sweep hz;
    float q = 0.7F;
};

/// The recipe for one voice: an oscillator, a filter and an envelope.
struct Tone {
    Wave wave = Wave::sine;
    Sweep hz;
    float gain = 1;
    Envelope envelope;
    Modulator modulator;
    Wobble wobble;
    Colour colour;
    float delay = 0;     // Seconds before it starts.
    float response = 1;  // The power of the note's gain. A layer above 1 is heard only in hard notes.
    float send = 0.1F;
    float pan = 0;
};

/// Tones that are played together.
using Instrument = std::span<const Tone>;

/// One playing of an instrument. Times and pan add to each tone's own; pitch and gain multiply.
struct Note {
    float pitch = 1;
    float gain = 1;
    float pan = 0;
    float delay = 0;
    float hold = 0;
};

}  // namespace rotofoot::audio
