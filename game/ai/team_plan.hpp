#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

/// Looks at the play and gives each of a team's players a job and a place to go.
void plan_team(Brain& brain, const State& state, int team);

}  // namespace rotofoot::ai
