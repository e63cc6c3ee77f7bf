#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Sets up the next kick. All are taken at the goal on the right.
void line_up_for_penalty(State& state);

/// Notes the outcome of the kick in flight, once it is known.
void judge_penalty(State& state);

/// Whether one team leads by more than the other can still make up: over five kicks, then in sudden death.
bool shoot_out_decided(const Penalties& penalties);

}  // namespace rotofoot::sim
