#pragma once

#include <array>
#include <cstdint>

#include "engine/audio/block.hpp"
#include "engine/audio/choir.hpp"
#include "engine/audio/clapping.hpp"
#include "engine/audio/synth.hpp"
#include "game/sound/chant.hpp"
#include "game/sound/cues.hpp"
#include "game/sound/fan.hpp"
#include "game/sound/reaction.hpp"

namespace rotofoot::sound {

/// Four stands of fans, from left to right. They need reverberation to pass for thousands.
class Crowd {
public:
    struct Sound {
        audio::Stereo<audio::SlowBlock> people;
        audio::Bus instruments;  // Drums, horns and whistling.
    };

    Crowd();

    /// The crowd rises to `excitement` quickly and settles slowly, and is loudest towards `pan`.
    void set_mood(float excitement, float pan);

    /// Ignores a cue that is not one of the crowd's reactions.
    void react(const Cue& cue);

    Sound render();

    /// Drops whatever it was reacting to. Only for when the crowd cannot be heard.
    void settle();

private:
    static constexpr int stands = audio::Choir::sections;

    void direct_fans();
    void whistle(int count, float gain);

    audio::Choir choir_;
    std::array<Fan, audio::Choir::size> fans_;
    std::array<audio::Clapping, stands> hands_;
    audio::Synth synth_;
    Chant chant_;
    Reaction voiced_;
    Reaction clapped_;
    float wanted_excitement_ = 0;
    float excitement_ = 0;
    float wanted_pan_ = 0;
    float pan_ = 0;
    int next_fan_ = 0;
    std::uint32_t random_ = 0x2545F491U;
};

}  // namespace rotofoot::sound
