#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "game/sim/bounded_list.hpp"

namespace rotofoot::sim {

/// Replay files store these numbers: add new ones at the end.
enum class Phase : std::uint8_t {
    play,
    kick_off,
    throw_in,
    corner,
    goal_kick,
    free_kick,
    penalty,
    goal,
    half_time,
    full_time,
};

/// Replay files store these numbers: add new ones at the end.
enum class Period : std::uint8_t { first_half, second_half, golden_goal, shoot_out };

/// What a body is doing. `run` includes standing still. Replay files store these numbers.
enum class Action : std::uint8_t {
    run,
    kick,
    header,
    tackle,
    slide,
    fall,
    throw_in,
    celebrate,
    dive_left,
    dive_right,  // To the keeper's own left or right, as he faces.
    hold,        // A keeper with the ball in his hands.
    despair,
};

/// Replay files store these numbers: add new ones at the end.
enum class EventKind : std::uint8_t {
    touch,
    pass,
    lob,
    shot,
    header,
    tackle,
    slide,
    bounce,
    woodwork,
    net,
    boards,
    parry,
    catch_ball,
    goal,
    own_goal,  // `team` is the side that gains the goal.
    near_miss,
    foul,
    yellow_card,
    red_card,
    whistle,  // Play stops or starts.
    half_time,
    full_time,
};

struct Event {
    EventKind kind = EventKind::touch;
    std::int8_t team = -1;
    std::int8_t player = -1;  // Index among all players, or -1.
    std::int32_t tick = 0;
    glm::vec3 position{};
    float strength = 0;  // 0 to 1: how hard the kick, bounce or hit was.
    bool operator==(const Event&) const = default;
};

/// What happened in one tick.
using Events = BoundedList<Event, 16>;

}  // namespace rotofoot::sim
