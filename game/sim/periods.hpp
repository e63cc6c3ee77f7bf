#pragma once

#include <optional>

#include "game/sim/state.hpp"

namespace rotofoot::sim {

void start_period(State& state, Period period);

/// Runs the clock, and moves the match on when a period, a celebration or a break is over.
void keep_time(State& state);

/// The team that is ahead, on goals or else on penalties.
std::optional<int> leader(const State& state);

}  // namespace rotofoot::sim
