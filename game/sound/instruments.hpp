#pragma once

#include "engine/audio/tone.hpp"

/// What the tune and the jingles are played on. A pitched instrument is written at A-4.
namespace rotofoot::sound::instruments {

using audio::Pass;
using audio::Tone;
using audio::Wave;

inline constexpr float a4 = 440;

/// Two reeds, slightly out of tune with each other, that scoop up to the note.
inline constexpr Tone lead[]{
    {.hz = {0.97F * a4, a4, 0.012F},
     .gain = 0.17F,
     .envelope = {.attack = 0.005F, .release = 0.16F, .sustain = 0.72F},
     .modulator = {2, {2.3F, 1.3F, 0.12F}},
     .wobble = {.hz = 5.8F, .pitch = 0.008F, .onset = 0.45F},
     .send = 0.28F,
     .pan = -0.2F},
    {.wave = Wave::saw,
     .hz = {1.004F * a4},
     .gain = 0.1F,
     .envelope = {.attack = 0.008F, .release = 0.16F, .sustain = 0.8F},
     .wobble = {.hz = 5.3F, .pitch = 0.006F, .onset = 0.45F},
     .colour = {Pass::low, {4800}},
     .send = 0.28F,
     .pan = 0.3F},
};

inline constexpr Tone bell[]{
    {.hz = {a4},
     .gain = 0.17F,
     .envelope = {.attack = 0.002F, .release = 0.7F, .sustain = 0.45F},
     .modulator = {4, {1.7F, 0.3F, 0.09F}},
     .send = 0.4F},
};

inline constexpr Tone pluck[]{
    {.hz = {a4},
     .gain = 0.085F,
     .envelope = {.attack = 0.002F, .hold = 0.02F, .release = 0.24F},
     .modulator = {3, {2.2F, 0.5F, 0.04F}},
     .send = 0.35F},
};

inline constexpr Tone bass[]{
    {.hz = {a4},
     .gain = 0.23F,
     .envelope = {.attack = 0.003F, .release = 0.07F, .sustain = 0.7F},
     .modulator = {1, {6, 2.4F, 0.07F}},
     .send = 0},
};

inline constexpr Tone pad[]{
    {.hz = {a4},
     .gain = 0.045F,
     .envelope = {.attack = 0.12F, .release = 0.5F},
     .modulator = {2.003F, {0.4F, 1.1F, 0.5F}},
     .wobble = {.hz = 4.4F, .pitch = 0.003F},
     .send = 0.2F},
};

inline constexpr Tone brass[]{
    {.hz = {0.96F * a4, a4, 0.015F},
     .gain = 0.17F,
     .envelope = {.attack = 0.015F, .release = 0.3F, .sustain = 0.8F},
     .modulator = {1, {0.8F, 3.2F, 0.04F}},
     .wobble = {.hz = 5.5F, .pitch = 0.006F, .onset = 0.7F},
     .send = 0.35F},
};

inline constexpr Tone bass_drum[]{
    {.hz = {230, 52, 0.018F},
     .gain = 0.46F,
     .envelope = {.hold = 0.035F, .release = 0.22F},
     .modulator = {1, {1.5F, 0, 0.006F}},
     .send = 0},
};

inline constexpr Tone snare[]{
    {.hz = {330, 185, 0.012F}, .gain = 0.22F, .envelope = {.release = 0.14F}, .send = 0},
    {.wave = Wave::noise,
     .gain = 0.4F,
     .envelope = {.hold = 0.012F, .release = 0.26F},
     .colour = {Pass::band, {3200}, 0.55F},
     .send = 0.05F},
};

inline constexpr Tone hi_hat[]{
    {.wave = Wave::noise,
     .gain = 0.13F,
     .envelope = {.release = 0.09F, .sustain = 0},
     .colour = {Pass::band, {9500}, 1.6F},
     .send = 0,
     .pan = 0.3F},
};

inline constexpr Tone cymbal[]{
    {.wave = Wave::noise,
     .gain = 0.17F,
     .envelope = {.attack = 0.002F, .release = 2},
     .colour = {Pass::band, {6800}, 1.1F},
     .send = 0.2F,
     .pan = -0.3F},
};

}  // namespace rotofoot::sound::instruments
