#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Stands the drill's player on its spot with the ball.
void start_drill(State& state);

/// Leaves the ball lying loose at `spot`, in open play.
void drop_ball(State& state, vec2 spot);

/// Stands an opponent on `spot` with the ball, to be tackled. He leaves when the drill next starts.
void send_opponent(State& state, vec2 spot, vec2 facing);

/// Starts the drill again a moment after the ball has gone dead or the keeper has got it.
void continue_practice(State& state);

}  // namespace rotofoot::sim
