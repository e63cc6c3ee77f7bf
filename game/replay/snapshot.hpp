#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "game/sim/events.hpp"
#include "game/sim/setup.hpp"

namespace rotofoot::replay {

inline constexpr int max_seats = 4;

struct Figure {
    bool present = false;  // False for unused places and for players sent off.
    bool keeper = false;
    bool booked = false;
    std::uint8_t team = 0;
    std::uint8_t shirt = 0;
    sim::Action action = sim::Action::run;
    float progress = 0;  // Through the action, 0 to 1.
    glm::vec2 position{};
    glm::vec2 velocity{};
    glm::vec2 facing{1, 0};  // Unit length.
    float stride = 0;        // Metres run so far; drives the run cycle.
};

struct Ball {
    glm::vec3 position{};  // z is the height of its underside.
    glm::vec3 velocity{};
    glm::vec2 rolled{};                // Metres it has rolled so far, along its own axes, which `turn` turns.
    float turn = 0;                    // Radians it has spun about the vertical so far.
    std::optional<glm::vec2> landing;  // Where a high ball will come down.
    std::int8_t owner = -1;
};

/// What a person at the controls is shown.
struct Seat {
    std::int8_t player = -1;  // -1 when nobody sits here.
    std::int8_t pass_target = -1;
    float shot_charge = 0;  // 0 to 1.
    float lob_charge = 0;   // 0 to 1.
    float stamina = 1;
};

struct ShootOut {
    std::array<std::uint8_t, 2> taken{};
    std::array<std::uint64_t, 2> scored{};  // Bit n is set when that team's kick n went in.
};

/// The shoot-out's score, home first.
inline std::array<std::uint8_t, 2> penalties_scored(const ShootOut& kicks) {
    return {static_cast<std::uint8_t>(std::popcount(kicks.scored[0])),
            static_cast<std::uint8_t>(std::popcount(kicks.scored[1]))};
}

/// All that the picture and the sound know of one moment of a match.
struct Snapshot {
    std::int32_t tick = 0;
    sim::Phase phase = sim::Phase::kick_off;
    sim::Period period = sim::Period::first_half;
    float phase_seconds = 0;        // Since the phase began.
    float seconds_left = 0;         // In this period.
    std::uint8_t restart_team = 0;  // Who takes the restart, or has just scored.
    bool home_attacks_right = true;
    std::array<std::uint8_t, 2> score{};
    ShootOut shoot_out;
    Ball ball;
    std::array<Figure, sim::max_players> players{};  // Team t's are at t * max_team_size onwards.
    Figure referee;
    std::array<Seat, max_seats> seats{};
};

/// The moment `t` (0 to 1) of the way between two snapshots. Jumps, as to a restart, are not smeared.
Snapshot interpolate(const Snapshot& from, const Snapshot& to, float t);

}  // namespace rotofoot::replay
