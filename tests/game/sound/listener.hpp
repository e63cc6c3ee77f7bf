#pragma once

#include <array>

#include "game/sound/soundscape.hpp"
#include "tests/support/listening.hpp"

namespace rotofoot::test {

/// Drives a soundscape as the game does, and keeps what it hears.
struct Listener {
    static constexpr int frames_per_second = 50;

    sound::Soundscape soundscape;
    sound::Volumes volumes;
    Samples left;
    Samples right;

    /// The effects are cued on the first frame; the rest of `cues` holds throughout.
    void hear(sound::Cues cues, double seconds = 1.0 / frames_per_second) {
        std::array<audio::Frame, audio::sample_rate / frames_per_second> buffer;
        for (long n = std::lround(seconds * frames_per_second); n > 0; --n) {
            soundscape.play(cues, volumes);
            cues.count = 0;
            soundscape.render(buffer);
            for (const audio::Frame& frame : buffer) {
                left.push_back(frame.left);
                right.push_back(frame.right);
            }
        }
    }
};

inline sound::Cues with(sound::Cues cues, sound::Effect effect, float strength = 1, float pan = 0) {
    cue(cues, effect, strength, pan);
    return cues;
}

}  // namespace rotofoot::test
