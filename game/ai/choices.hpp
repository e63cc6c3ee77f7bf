#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

/// Something to do with the ball: a kick, or else a run along `heading`.
struct Choice {
    float value = -1e9F;
    Intent intent;
    vec2 heading{};
};

/// Weighs a shot, a pass or lob to each team-mate, a clearance and a run each way, and takes the best.
Choice choose(Brain& brain, const State& state, const Player& player);

/// What a shot from a place is worth, on the same scale as having the ball there.
float shot_value(const State& state, int team, vec2 from);

/// A shot at the side of the goal that the keeper leaves open, as well aimed as the player's skill allows.
Intent aim_shot(Brain& brain, const State& state, const Player& player, vec2 from);

/// A hard kick up the pitch.
Intent clearance(const State& state, const Player& player);

}  // namespace rotofoot::ai
