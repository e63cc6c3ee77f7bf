#pragma once

#include "game/sound/cues.hpp"
#include "game/sound/fan.hpp"

namespace rotofoot::sound {

/// The crowd's answer to something that happened `seconds` ago.
struct Reaction {
    Effect effect = Effect::applause;
    float strength = 0;
    float seconds = 0;
};

Cry cry_of(const Reaction& reaction);

/// From 0 to 1: how many are clapping.
float applause_of(const Reaction& reaction);

}  // namespace rotofoot::sound
