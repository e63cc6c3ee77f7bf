#pragma once

#include "game/sim/state.hpp"

// Who touched the ball last, who has it, and what that adds to the statistics.
namespace rotofoot::sim {

/// The ball came off a player and is loose.
void note_deflection(State& state, const Player& player);

/// A player played the ball on purpose, which completes a pass and settles a shot.
void note_play(State& state, const Player& player);

/// Puts the ball at a player's feet, or in his hands. Whoever had it stumbles.
void give_ball(State& state, Player& player, bool in_hands = false);

/// Enters the open shot, if there is one, in the statistics.
void settle_shot(State& state);

}  // namespace rotofoot::sim
