#pragma once

#include <cstdint>

#include "engine/audio/choir.hpp"

namespace rotofoot::sound {

namespace vowels {
inline constexpr audio::Vowel ah{760, 1220, 2650};
inline constexpr audio::Vowel eh{570, 1800, 2600};
inline constexpr audio::Vowel ee{340, 2150, 2900};
inline constexpr audio::Vowel oh{500, 880, 2500};
inline constexpr audio::Vowel oo{350, 720, 2350};
inline constexpr audio::Vowel uh{560, 1350, 2500};
}  // namespace vowels

audio::Vowel blend(const audio::Vowel& from, const audio::Vowel& to, float amount);

/// Something that the whole crowd voices together.
struct Cry {
    float share = 0;  // How far it replaces the chatter, 0 to 1.
    float loudness = 0;
    float effort = 0;
    float hz = 200;
    float unison = 0;  // At 0 each fan keeps his own register; at 1 all sing `hz`.
    audio::Vowel vowel = vowels::ah;
};

/// One throat of the crowd. It chatters in random syllables until there is a cry to join.
class Fan {
public:
    /// How often `next` is to be called.
    static constexpr float interval_seconds = 0.016F;

    Fan() = default;

    /// A distant fan stands for a whole block of seats: all breath, and never pausing.
    Fan(std::uint32_t seed, bool distant);

    audio::Utterance next(float excitement, const Cry& cry);

private:
    void start_syllable(float excitement);

    std::uint32_t random_ = 1;
    bool distant_ = false;
    float register_ = 1;  // Of the voice's pitch.
    float mouth_ = 1;     // Smaller mouths resonate higher.
    float quickness_ = 1;
    float waver_ = 0;
    float syllable_left_ = 0;
    audio::Utterance syllable_;
    audio::Utterance voice_;
};

}  // namespace rotofoot::sound
