#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Moves the ball for one tick: in the keeper's hands, at a dribbler's feet, or on its own.
void move_ball(State& state);

/// Lets the nearest player who can reach the ball save it, strike it, take it or block it.
void contest_ball(State& state);

}  // namespace rotofoot::sim
