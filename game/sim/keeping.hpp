#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Dives the way the keeper is moving, as hard as he is moving; or else towards his aim.
void start_dive(const State& state, Player& keeper);

/// Catches or parries a ball that is within a keeper's reach in his box. Returns whether he touched it.
bool handle_ball(State& state, Player& keeper);

}  // namespace rotofoot::sim
