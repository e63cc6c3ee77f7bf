#include "game/sound/crowd.hpp"

#include <algorithm>

namespace rotofoot::sound {
namespace {

using audio::block_seconds;

constexpr std::array<float, audio::Choir::sections> stand_pans{-0.95F, -0.4F, 0.4F, 0.95F};
constexpr int distant_fans = 8;
constexpr float voices_gain = 0.14F;

constexpr audio::Tone finger_whistle[]{
    {.hz = {1500, 2300, 0.07F},
     .gain = 0.022F,
     .envelope = {.attack = 0.05F, .release = 0.25F, .sustain = 0.7F},
     .wobble = {.hz = 2.3F, .pitch = 0.04F},
     .send = 1},
};

constexpr audio::Tone air_horn[]{
    {.hz = {330, 370, 0.03F},
     .gain = 0.035F,
     .envelope = {.attack = 0.03F, .release = 0.25F},
     .modulator = {1, {3.4F}},
     .send = 1},
};

/// Nothing interrupts the roar for a goal.
bool outweighs(const Reaction& going, const Cue& cue) {
    const float share = cry_of(going).share;
    if (going.effect == Effect::roar && (going.seconds < 1 || share > 0.6F))
        return going.strength >= cue.strength;
    return cue.effect != Effect::roar && going.seconds < 1 && going.strength > cue.strength;
}

}  // namespace

Crowd::Crowd()
    : hands_{audio::Clapping(0x1B873593U), audio::Clapping(0x85EBCA6BU), audio::Clapping(0xC2B2AE35U),
             audio::Clapping(0x27D4EB2FU)} {
    for (int fan = 0; fan < audio::Choir::size; ++fan) {
        fans_[fan] = Fan(0x9E3779B9U * static_cast<std::uint32_t>(fan + 1), fan < distant_fans);
    }
}

void Crowd::set_mood(float excitement, float pan) {
    wanted_excitement_ = excitement;
    wanted_pan_ = pan;
}

void Crowd::react(const Cue& cue) {
    const Reaction reaction{cue.effect, cue.strength};
    if (cue.effect == Effect::applause && cue.strength > applause_of(clapped_)) clapped_ = reaction;
    const bool voiced = cue.effect == Effect::roar || cue.effect == Effect::ooh || cue.effect == Effect::boo;
    if (!voiced || outweighs(voiced_, cue)) return;
    voiced_ = reaction;
    if (cue.effect != Effect::ooh) whistle(static_cast<int>(6 * cue.strength), cue.strength);
    if (cue.effect == Effect::roar) {
        for (const float delay : {0.9F, 1.3F, 1.7F}) {
            synth_.play(air_horn, {.gain = cue.strength,
                                   .pan = 0.6F * pan_,
                                   .delay = delay,
                                   .hold = delay > 1.5F ? 0.9F : 0.22F});
        }
    }
}

void Crowd::whistle(int count, float gain) {
    const auto between = [this](float low, float high) { return audio::random_between(random_, low, high); };
    for (int n = 0; n < count; ++n) {
        synth_.play(finger_whistle, {.pitch = between(0.8F, 1.3F),
                                     .gain = gain * between(0.6F, 1.3F),
                                     .pan = between(-0.9F, 0.9F),
                                     .delay = between(0.3F, 2.4F),
                                     .hold = between(0.2F, 0.7F)});
    }
}

void Crowd::settle() {
    synth_.clear();
    voiced_ = clapped_ = {};
}

/// A few fans each block, in turn, which spreads both the work and their timing.
void Crowd::direct_fans() {
    constexpr int fans_per_block = 2;
    static_assert(audio::Choir::size / fans_per_block ==
                  static_cast<int>(Fan::interval_seconds / block_seconds + 0.01F));
    const Cry cry = cry_of(voiced_);
    for (int n = 0; n < fans_per_block; ++n) {
        const float stand_pan = stand_pans[next_fan_ % stands];
        const bool sings = cry.share == 0 && stand_pan * chant_.side() > 0;
        audio::Utterance utterance = fans_[next_fan_].next(excitement_, sings ? chant_.song() : cry);
        utterance.loudness *= voices_gain * (1 + 0.4F * excitement_ * pan_ * stand_pan);
        choir_.set(next_fan_, utterance);
        next_fan_ = (next_fan_ + 1) % audio::Choir::size;
    }
}

Crowd::Sound Crowd::render() {
    excitement_ = std::clamp(wanted_excitement_, excitement_ - block_seconds / 2.5F,
                             excitement_ + block_seconds / 0.6F);
    pan_ = std::clamp(wanted_pan_, pan_ - block_seconds, pan_ + block_seconds);
    voiced_.seconds += block_seconds;
    clapped_.seconds += block_seconds;
    chant_.advance(excitement_ < 0.7F && cry_of(voiced_).share == 0, synth_);
    direct_fans();

    Sound sound;
    synth_.render(sound.instruments);
    const float applause = std::max(applause_of(voiced_), applause_of(clapped_));
    auto voices = choir_.render();
    for (int stand = 0; stand < stands; ++stand) {
        const float in_time = stand_pans[stand] * chant_.side() > 0 ? chant_.clapping() : 0;
        const float claps_per_second = 0.3F + 110 * applause + 600 * in_time;
        hands_[stand].render(voices[stand], claps_per_second, 0.14F + 0.22F * std::max(applause, in_time));
        const auto [left, right] = audio::pan_gains(stand_pans[stand]);
        audio::mix(sound.people.left, voices[stand], {left, left});
        audio::mix(sound.people.right, voices[stand], {right, right});
    }
    return sound;
}

}  // namespace rotofoot::sound
