#pragma once

#include "game/ai/brain.hpp"

// Where the players who are not going for the ball should be. `focus` is where the ball is, or is going.
namespace rotofoot::ai {

/// Spreads out, offers passes and runs into space.
void support_attack(Brain& brain, const State& state, int team, vec2 focus);

/// Closes ranks and marks.
void defend_space(Brain& brain, const State& state, int team, vec2 focus);

}  // namespace rotofoot::ai
