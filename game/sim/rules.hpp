#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Gives a free kick or a penalty, and a card if the foul was reckless or the player's third.
void call_foul(State& state, Player& offender, Player& victim, bool reckless);

/// Whether all of the ball is over the goal line, between the posts and under the bar.
bool ball_in_goal(const State& state);
bool ball_out(const State& state);

/// Gives the goal, throw-in, corner or goal kick that is due when the ball has left the pitch.
void judge_lines(State& state);

/// Has one team celebrate and the other hang their heads.
void show_feelings(State& state, int happy_team);

}  // namespace rotofoot::sim
