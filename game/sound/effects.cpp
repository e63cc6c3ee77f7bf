#include "game/sound/effects.hpp"

#include <initializer_list>

#include "engine/audio/pattern.hpp"
#include "game/sound/impacts.hpp"
#include "game/sound/instruments.hpp"

namespace rotofoot::sound {
namespace {

using audio::Pass;
using audio::Tone;
using audio::Wave;

/// The pea circles the chamber some forty times a second, and chops and bends the note as it goes.
constexpr Tone pea_whistle[]{
    {.hz = {2450, 2870, 0.014F},
     .gain = 0.17F,
     .envelope = {.attack = 0.012F, .release = 0.09F, .sustain = 0.85F},
     .modulator = {1, {0.15F}},
     .wobble = {.hz = 41, .pitch = 0.035F, .level = 0.55F, .onset = 0.03F},
     .send = 0.4F},
    {.hz = {2700, 3090, 0.02F},
     .gain = 0.06F,
     .envelope = {.attack = 0.02F, .release = 0.07F},
     .wobble = {.hz = 47, .pitch = 0.03F, .level = 0.6F},
     .send = 0.4F},
    {.wave = Wave::noise,
     .gain = 0.16F,
     .envelope = {.attack = 0.008F, .release = 0.1F, .sustain = 0.5F},
     .colour = {Pass::band, {3000}, 3}},
};

constexpr Tone blip[]{
    {.hz = {instruments::a4},
     .gain = 0.2F,
     .envelope = {.attack = 0.002F, .release = 0.13F},
     .modulator = {2, {1.4F, 0.6F, 0.03F}}},
};

constexpr Tone buzzer[]{
    {.wave = Wave::saw,
     .hz = {instruments::a4},
     .gain = 0.26F,
     .envelope = {.attack = 0.004F, .release = 0.05F},
     .colour = {Pass::low, {1500}, 1.4F}},
};

/// A note of a jingle: semitones above A-4, then when it starts and how long it is held, in seconds.
struct Beep {
    float key;
    float delay;
    float hold;
};

void play_jingle(audio::Synth& synth, const Cue& cue, audio::Instrument instrument,
                 std::initializer_list<Beep> beeps) {
    for (const Beep& beep : beeps) {
        synth.play(instrument, {audio::semitones(beep.key), cue.strength, cue.pan, beep.delay, beep.hold});
    }
}

void play_fanfare(audio::Synth& synth, const Cue& cue) {
    constexpr float step_seconds = 0.125F;
    constexpr audio::Pattern parts[]{
        "G-4 C-5 E-5 G-5 === E-5 G-5 === A-5 === === B-5 === === C-6 ===",
        "... ... ... E-5 === ... ... ... F-5 === === G-5 === === E-5 ===",
        "... ... ... C-4 === === === === F-3 === === G-3 === === C-3 ===",
    };
    constexpr int last_step = 14;
    for (const audio::Pattern& part : parts) {
        for (int step = 0; step <= last_step; ++step) {
            const auto entry = part.at(step);
            if (!entry) continue;
            const float hold =
                step == last_step ? 1.3F : static_cast<float>(entry->length) * step_seconds - 0.06F;
            play_jingle(synth, cue, instruments::brass,
                        {{static_cast<float>(entry->key), static_cast<float>(step) * step_seconds, hold}});
        }
    }
    const audio::Note finish{.gain = cue.strength, .delay = last_step * step_seconds};
    synth.play(instruments::cymbal, finish);
    synth.play(instruments::bass_drum, finish);
}

}  // namespace

void play_effect(audio::Synth& synth, const Cue& cue, std::uint32_t& random) {
    const auto jingle = [&](audio::Instrument instrument, std::initializer_list<Beep> beeps) {
        play_jingle(synth, cue, instrument, beeps);
    };
    const auto impact = [&](audio::Instrument instrument) {
        synth.play(instrument, {.pitch = audio::random_between(random, 0.94F, 1.06F),
                                .gain = 0.25F + 0.75F * cue.strength,
                                .pan = cue.pan});
    };
    switch (cue.effect) {
        case Effect::menu_move: jingle(blip, {{10, 0, 0.01F}}); break;
        case Effect::menu_select: jingle(blip, {{10, 0, 0.03F}, {15, 0.06F, 0.07F}}); break;
        case Effect::menu_back: jingle(blip, {{7, 0, 0.03F}, {3, 0.06F, 0.05F}}); break;
        case Effect::menu_error: jingle(buzzer, {{-17, 0, 0.07F}, {-20, 0.11F, 0.14F}}); break;
        case Effect::prompt_done:
            jingle(instruments::bell, {{10, 0, 0}, {15, 0.07F, 0}, {19, 0.14F, 0}, {22, 0.21F, 0.1F}});
            break;
        case Effect::countdown: jingle(blip, {{12, 0, 0.08F}}); break;
        case Effect::fanfare: play_fanfare(synth, cue); break;

        case Effect::touch: impact(impacts::touch); break;
        case Effect::kick: impact(impacts::kick); break;
        case Effect::header: impact(impacts::header); break;
        case Effect::tackle: impact(impacts::tackle); break;
        case Effect::slide: impact(impacts::slide); break;
        case Effect::bounce: impact(impacts::bounce); break;
        case Effect::woodwork: impact(impacts::woodwork); break;
        case Effect::net: impact(impacts::net); break;
        case Effect::boards: impact(impacts::boards); break;
        case Effect::parry: impact(impacts::parry); break;
        case Effect::catch_ball: impact(impacts::catch_ball); break;

        case Effect::whistle: jingle(pea_whistle, {{0, 0, 0.2F}}); break;
        case Effect::whistle_foul: jingle(pea_whistle, {{0.6F, 0, 0.55F}}); break;
        case Effect::whistle_half_time: jingle(pea_whistle, {{0, 0, 0.25F}, {0.3F, 0.42F, 0.7F}}); break;
        case Effect::whistle_full_time:
            jingle(pea_whistle, {{0, 0, 0.25F}, {0, 0.42F, 0.25F}, {0.4F, 0.84F, 0.95F}});
            break;

        case Effect::roar:
        case Effect::ooh:
        case Effect::boo:
        case Effect::applause: break;
    }
}

}  // namespace rotofoot::sound
