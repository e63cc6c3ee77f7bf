#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

void start_tackle(State& state, Player& player);
void start_slide(State& state, Player& player);

/// Whether the body of the player who has the ball is between it and `from`.
bool shielded(const State& state, vec2 from);

/// Lets every tackle and slide under way win the ball or give away a foul.
void resolve_tackles(State& state);

}  // namespace rotofoot::sim
