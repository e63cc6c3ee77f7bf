#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

/// For a keeper without the ball: narrows the angle, comes out, and goes for shots once he has seen them.
Command keep_goal(Brain& brain, const State& state, const Player& keeper);

}  // namespace rotofoot::ai
