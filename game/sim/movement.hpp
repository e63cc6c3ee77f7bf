#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Runs, turns and tires a player for one tick, as his command and his action allow.
void move_player(const State& state, Player& player);

/// Brings a player's velocity nearer to `wanted` and moves him for one tick.
void run(Player& player, vec2 wanted, float acceleration);

/// Turns a player for one tick.
void face(Player& player, vec2 point);

/// Stands a player at a place, at rest.
void place(Player& player, vec2 position, vec2 facing);

/// Parts players who overlap, and keeps them off the nets and the boards.
void separate_players(State& state);

/// Takes a player who has been sent off to the nearest touchline.
void walk_off(const State& state, Player& player);

/// The referee follows play from a distance. He touches nothing.
void move_referee(State& state);

}  // namespace rotofoot::sim
