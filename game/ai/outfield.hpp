#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

/// For any player who has the ball, at his feet, in his hands or at a restart.
Command play_ball(Brain& brain, const State& state, const Player& player);

/// For an outfield player without it: does the job that the team's plan gave him.
Command do_job(Brain& brain, const State& state, const Player& player);

}  // namespace rotofoot::ai
