#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// The kick that a player would take if he let go of his button now.
Kick charged_kick(const Player& player);

/// Sends the ball on its way at once, towards the player's aim.
void take_kick(State& state, Player& player, Kick kick);

/// Bends a ball that has just been kicked by the kicker's sweep.
void apply_aftertouch(State& state);

}  // namespace rotofoot::sim
