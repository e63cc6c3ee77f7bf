#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

#include "game/sim/bounded_list.hpp"

namespace rotofoot::sim {

enum class ShotOutcome : std::uint8_t { missed, blocked, woodwork, saved, goal };

struct Shot {
    glm::vec2 place{};  // Where it was struck, as if the team always attacked towards +x.
    ShotOutcome outcome = ShotOutcome::missed;
};

/// A shoot-out adds nothing to these.
struct TeamStatistics {
    int goals = 0;      // Own goals by the other side included.
    int own_goals = 0;  // Those of `goals` that the other side put in.
    int shots = 0;
    int on_target = 0;  // Scored or saved.
    int passes = 0;
    int passes_completed = 0;
    int fouls = 0;  // Committed.
    int corners = 0;
    int yellow_cards = 0;
    int red_cards = 0;
    int possession_ticks = 0;
    BoundedList<Shot, 128> shot_map;
};

using Statistics = std::array<TeamStatistics, 2>;

/// A team's share of the ball in per cent. The two shares add up to 100.
int possession(const Statistics& statistics, int team);

}  // namespace rotofoot::sim
