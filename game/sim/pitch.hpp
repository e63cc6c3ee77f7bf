#pragma once

#include "game/sim/setup.hpp"

namespace rotofoot::sim {

/// Figures are drawn larger than life so that they read at 320x200, and they collide as they are drawn.
inline constexpr float player_radius = 0.65F;
inline constexpr float ball_radius = 0.42F;

/// Metres from the centre spot: x along the pitch to the right, y down the screen, z up.
struct Pitch {
    float half_length = 30;
    float half_width = 19;
    float run_off = 3;  // From the lines to the boards.
    float goal_half_width = 3.4F;
    float goal_height = 2.8F;
    float goal_depth = 2.2F;
    float box_depth = 10;
    float box_half_width = 9.5F;
    float goal_area_depth = 3.8F;
    float goal_area_half_width = 5.4F;
    float penalty_distance = 7.5F;
    float circle_radius = 5.5F;
    bool operator==(const Pitch&) const = default;
};

Pitch pitch_for(int team_size);

/// Practice is on the usual pitch, however few take part.
inline Pitch pitch_for(const Setup& setup) {
    return setup.mode == Mode::practice ? Pitch{} : pitch_for(setup.team_size);
}

}  // namespace rotofoot::sim
