#pragma once

#include "game/play/match_state.hpp"

// Which player each person controls.
namespace rotofoot::play {

/// Moves control to whoever has the ball or is about to, and to a team-mate who is clearly nearer to it.
void follow_ball(Seats& seats, const sim::State& game);

/// The switch button: moves control to the free team-mate who is nearest to the ball.
void switch_player(Seats& seats, Seat& seat, const sim::State& game);

}  // namespace rotofoot::play
