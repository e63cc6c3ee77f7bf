#pragma once

#include "engine/audio/tone.hpp"

/// What the ball and the players sound like when they hit things. Most are a falling sine for the weight, a
/// burst of noise for the surfaces, and the brief ring of the air inside the ball.
namespace rotofoot::sound::impacts {

using audio::Pass;
using audio::Tone;
using audio::Wave;

/// A sine that drops from well above `hz`, which is heard as a thud.
constexpr Tone thud(float hz, float gain, float seconds) {
    return {.hz = {2.6F * hz, hz, 0.012F}, .gain = gain, .envelope = {.release = seconds}};
}

/// A band of noise. It grows faster with strength than the other layers do, so hard hits are brighter.
constexpr Tone slap(float hz, float gain, float seconds) {
    return {.wave = Wave::noise,
            .gain = gain,
            .envelope = {.release = seconds},
            .colour = {Pass::band, {hz, 0.6F * hz, 0.03F}, 0.9F},
            .response = 1.5F,
            .send = 0.3F};
}

/// The unrelated pitches of a hollow thing.
constexpr Tone hollow(float hz, float gain, float seconds) {
    return {.hz = {hz},
            .gain = gain,
            .envelope = {.release = seconds},
            .modulator = {1.61F, {1.6F, 0.3F, 0.02F}},
            .send = 0.25F};
}

/// One mode of a struck metal tube.
constexpr Tone ring(float hz, float gain, float seconds) {
    return {.hz = {hz},
            .gain = gain,
            .envelope = {.release = seconds},
            .wobble = {.hz = hz / 90, .level = 0.3F},
            .send = 0.3F};
}

inline constexpr Tone touch[]{thud(135, 0.3F, 0.09F), slap(1300, 0.4F, 0.04F), hollow(390, 0.1F, 0.05F)};

inline constexpr Tone kick[]{
    thud(98, 0.48F, 0.22F),
    slap(1700, 0.9F, 0.08F),
    hollow(340, 0.2F, 0.12F),
    // The rush of air behind a hard shot.
    {.wave = Wave::noise,
     .gain = 0.34F,
     .envelope = {.attack = 0.04F, .release = 0.6F},
     .colour = {Pass::band, {3200, 700, 0.18F}, 2.2F},
     .response = 4},
};

inline constexpr Tone header[]{thud(165, 0.45F, 0.13F), slap(900, 0.6F, 0.05F), hollow(520, 0.2F, 0.1F)};

inline constexpr Tone tackle[]{thud(72, 0.42F, 0.16F), slap(600, 1.1F, 0.14F), slap(2800, 0.25F, 0.09F)};

inline constexpr Tone bounce[]{thud(108, 0.42F, 0.14F), slap(800, 0.3F, 0.04F), hollow(410, 0.12F, 0.13F)};

inline constexpr Tone parry[]{thud(125, 0.45F, 0.12F), slap(2300, 1.1F, 0.1F), hollow(430, 0.16F, 0.09F)};

inline constexpr Tone catch_ball[]{thud(84, 0.45F, 0.11F), slap(1100, 1.1F, 0.07F),
                                   hollow(260, 0.14F, 0.05F)};

inline constexpr Tone boards[]{thud(78, 0.36F, 0.25F), slap(1200, 0.7F, 0.12F), hollow(187, 0.26F, 0.34F),
                               hollow(463, 0.12F, 0.2F)};

/// A free bar's modes stand at 1, 2.76, 5.40 and 8.93 times the lowest.
inline constexpr Tone woodwork[]{
    thud(120, 0.3F, 0.1F), slap(3000, 0.5F, 0.04F), ring(392, 0.2F, 1.3F),
    ring(1082, 0.22F, 1),  ring(2117, 0.13F, 0.7F), ring(3501, 0.07F, 0.4F),
};

inline constexpr Tone slide[]{
    {.wave = Wave::noise,
     .gain = 0.3F,
     .envelope = {.attack = 0.03F, .hold = 0.16F, .release = 0.55F, .sustain = 0.5F},
     .wobble = {.hz = 31, .level = 0.25F},
     .colour = {Pass::band, {3400, 1100, 0.2F}, 1.1F},
     .response = 0.4F},
    {.wave = Wave::noise,
     .gain = 0.7F,
     .envelope = {.attack = 0.015F, .hold = 0.08F, .release = 0.4F, .sustain = 0.4F},
     .colour = {Pass::low, {420, 160, 0.2F}},
     .response = 0.4F},
};

inline constexpr Tone net[]{
    {.wave = Wave::noise,
     .gain = 0.55F,
     .envelope = {.attack = 0.018F, .hold = 0.04F, .release = 0.6F},
     .wobble = {.hz = 24, .level = 0.4F, .onset = 0.1F},
     .colour = {Pass::band, {6500, 2600, 0.15F}, 1.2F},
     .response = 0.8F},
    {.hz = {130, 70, 0.04F}, .gain = 0.26F, .envelope = {.attack = 0.012F, .release = 0.22F}},
};

}  // namespace rotofoot::sound::impacts
