#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

/// From the ball to where a presser is best placed: nearer his goal, unless the dribbler keeps his back to
/// it.
vec2 pressing_side(const State& state, int team);

/// Decides whether the presser holds off or goes in, and where that takes him.
void plan_press(Brain& brain, const State& state, const Player& player, bool was_pressing);

/// Adds a tackle or a slide to the command of a player who means to make one, when its moment comes.
void challenge(Mind& mind, const State& state, const Player& player, Command& command);

}  // namespace rotofoot::ai
