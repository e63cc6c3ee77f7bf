#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// A match about to begin. Throws when the setup is out of range.
State start(const Setup& setup);

/// Plays one tick, with a command for each player. Returns what happened in it.
const Events& step(State& state, const Commands& commands);

}  // namespace rotofoot::sim
