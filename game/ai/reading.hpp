#pragma once

#include "game/ai/brain.hpp"

// Reading the game: where the ball is going, who gets there first, and what a place on the pitch is worth.
namespace rotofoot::ai {

inline constexpr float forecast_step = 1.0F / 15;

/// Where the ball will be after each step of time, if nobody touches it.
using Forecast = std::array<vec3, 40>;

Forecast forecast(const State& state);

struct Meeting {
    vec2 place{};
    float seconds = 1e6F;
};

/// The first place where a player can get to the ball while it is below `height`.
Meeting meeting(const State& state, const Forecast& path, const Player& player,
                float height = tuning::chest_height);

/// Where the receiver of a pass should take it: in his stride, unless an opponent would get there first.
Meeting reception(const State& state, const Forecast& path, const Player& receiver);

/// The distance from a place to the nearest of `team`'s opponents.
float room_at(const State& state, int team, vec2 place);

/// The chance, 0 to 1, that a ball played along the ground gets past `team`'s outfield opponents.
float lane_safety(const State& state, int team, vec2 from, vec2 to, float speed);

/// How good a place is to shoot from, 0 to 1, with nobody in the way.
float shot_quality(const State& state, int team, vec2 place);

/// What it is worth to `team` to have the ball at a place.
float worth(const State& state, int team, vec2 place);

}  // namespace rotofoot::ai
