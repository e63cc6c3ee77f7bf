#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Ends open play, or whatever phase came before, and lets go of the ball.
void enter_phase(State& state, Phase phase);

/// Stops play for a throw-in, corner, goal kick, free kick or penalty.
void award_restart(State& state, Phase phase, int team, vec2 spot);

/// Puts both teams in their own halves.
void line_up_for_kick_off(State& state, int team);

vec2 penalty_spot(const State& state, int team);

/// Puts the ball on the restart's spot and the taker behind it.
void place_taker(State& state);

/// One tick of a restart: brings the ball and the taker to the spot, and keeps everyone else away.
void prepare_restart(State& state);

/// Whether the taker has just played the ball. At a kick-off he may also simply run with it.
bool restart_taken(const State& state);

/// The nearest place to `point` where the rules let this player stand during the present restart.
vec2 legal_place(const State& state, const Player& player, vec2 point);

}  // namespace rotofoot::sim
