#include "game/sound/fan.hpp"

#include <array>
#include <cmath>

#include "engine/audio/waves.hpp"

namespace rotofoot::sound {

using audio::random_between;

namespace {

float towards(float from, float to, float amount) {
    return from + (to - from) * amount;
}

}  // namespace

audio::Vowel blend(const audio::Vowel& from, const audio::Vowel& to, float amount) {
    return {towards(from[0], to[0], amount), towards(from[1], to[1], amount),
            towards(from[2], to[2], amount)};
}

Fan::Fan(std::uint32_t seed, bool distant) : random_(seed), distant_(distant) {
    const float smallness = random_between(random_, 0, 1);
    register_ = 0.72F + smallness * smallness;
    mouth_ = 0.88F + 0.3F * smallness;
    quickness_ = random_between(random_, 0.14F, 0.32F);
}

void Fan::start_syllable(float excitement) {
    constexpr std::array spoken{vowels::ah, vowels::eh, vowels::ee, vowels::oh,
                                vowels::oo, vowels::uh, vowels::oh, vowels::uh};
    // Excited people draw out their words, open their mouths and pause less.
    syllable_left_ = random_between(random_, 0.09F, 0.26F + 0.5F * excitement);
    const bool pausing = !distant_ && random_between(random_, 0, 1) < 0.3F - 0.2F * excitement;
    syllable_.loudness = pausing ? 0 : random_between(random_, distant_ ? 0.75F : 0.4F, 1);
    syllable_.vowel = blend(spoken[(random_ >> 8) % spoken.size()], vowels::ah, 0.55F * excitement);
    syllable_.hz = (130 + 110 * excitement) * random_between(random_, 0.82F, 1.25F);
}

audio::Utterance Fan::next(float excitement, const Cry& cry) {
    syllable_left_ -= interval_seconds;
    if (syllable_left_ <= 0) start_syllable(excitement);
    syllable_.hz *= 0.994F;  // Speech sinks through each syllable.
    waver_ = 0.93F * waver_ + 0.012F * audio::noise(random_);

    const float chatter = syllable_.loudness * (0.34F + excitement * (0.25F + 0.2F * excitement));
    const float cry_hz =
        cry.hz * towards(register_, 1, cry.unison) * (1 + waver_ * (2.5F - 1.7F * cry.unison));
    const float cry_loudness = cry.loudness * (0.65F + 0.45F * syllable_.loudness);

    voice_.hz = towards(voice_.hz, towards(syllable_.hz * register_, cry_hz, cry.share), quickness_);
    voice_.loudness = towards(voice_.loudness, towards(chatter, cry_loudness, cry.share), 1.5F * quickness_);
    voice_.effort = towards(0.7F * excitement, cry.effort, cry.share);
    voice_.vowel = blend(voice_.vowel, blend(syllable_.vowel, cry.vowel, 0.9F * cry.share), quickness_);
    voice_.breath = distant_ ? 1 : 0.16F + 0.14F * voice_.effort;

    audio::Utterance heard = voice_;
    for (float& formant : heard.vowel) formant *= mouth_;
    if (distant_) heard.loudness *= 1.5F;
    return heard;
}

}  // namespace rotofoot::sound
