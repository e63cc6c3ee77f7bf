#pragma once

#include "game/sim/state.hpp"

namespace rotofoot::sim {

/// Takes a player's command for this tick: starts and releases kicks, tackles, slides and dives.
void obey(State& state, Player& player, const Command& command);

}  // namespace rotofoot::sim
