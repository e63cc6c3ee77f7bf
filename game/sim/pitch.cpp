#include "game/sim/pitch.hpp"

#include <array>

#include "game/sim/setup.hpp"

namespace rotofoot::sim {

Pitch pitch_for(int team_size) {
    // Half length and half width for two a side and up, in whole metres so that lines fall on pixels.
    constexpr std::array<std::array<float, 2>, max_team_size - min_team_size + 1> sizes{
        {{20, 13}, {22, 14}, {25, 16}, {28, 18}, {30, 19}, {32, 20}, {34, 22}, {36, 23}, {38, 24}, {40, 25}}};
    const auto [half_length, half_width] = sizes.at(team_size - min_team_size);
    Pitch pitch{.half_length = half_length, .half_width = half_width};
    if (team_size <= 3) {
        pitch.box_depth = 8.5F;
        pitch.box_half_width = 8;
        pitch.circle_radius = 4.5F;
    } else if (team_size >= 9) {
        pitch.box_depth = 11.5F;
        pitch.box_half_width = 11.5F;
        pitch.circle_radius = 6.5F;
    }
    // Chances are fewer with nobody to pass to, and in a crowd, so the goals grow to match.
    if (team_size == 2 || team_size >= 8) {
        pitch.goal_half_width = 3.9F;
        pitch.goal_area_half_width = 5.9F;
    }
    return pitch;
}

}  // namespace rotofoot::sim
