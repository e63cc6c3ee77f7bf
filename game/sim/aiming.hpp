#pragma once

#include <optional>

#include "game/sim/state.hpp"

// Where kicks go. The computer and the screen ask the same questions as the kick itself.
namespace rotofoot::sim {

struct GroundPass {
    vec2 target;
    float speed;
    float seconds;
};

GroundPass pass_to_point(const State& state, vec2 target);

/// A pass that leads a team-mate's run.
GroundPass pass_to_player(const State& state, const Player& receiver);

float lob_seconds(float metres, float power);

/// The team-mate whom a pass would go to, given the player's aim, or `nobody`.
int pass_target(const State& state, const Player& player);

/// The direction from the ball to the player's aim.
vec2 aim_direction(const State& state, const Player& player);

/// The same, but a rough aim that is nearly at the goal is brought inside the posts.
vec2 shot_direction(const State& state, const Player& player);

/// The y at which a line from the ball crosses the goal line that `team` attacks, if it does.
std::optional<float> goal_line_crossing(const State& state, int team, vec2 direction);

/// Whether the ball is loose and will soon be near enough for a first-time kick.
bool ball_arriving(const State& state, const Player& player);

}  // namespace rotofoot::sim
