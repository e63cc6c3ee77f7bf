#pragma once

#include <cstdint>

#include "engine/audio/synth.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::sound {

/// Plays a sound of the menus, the pitch or the referee. The crowd's reactions are left to Crowd.
/// `random` is a noise state, which keeps any two kicks from sounding the same.
void play_effect(audio::Synth& synth, const Cue& cue, std::uint32_t& random);

}  // namespace rotofoot::sound
