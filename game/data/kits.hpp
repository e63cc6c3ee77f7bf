#pragma once

#include <array>

#include "game/replay/fixture.hpp"

// The promises that make_fixture keeps, each as a least_difference.

namespace rotofoot::data {

inline constexpr float gap_between_teams = 40;
inline constexpr float gap_between_shirts = 25;  // Any two of the five: teams, keepers and referee.
inline constexpr float gap_from_turf = 20;       // No red is much further than this from grass, to all eyes.

/// The pitch's average colour on screen.
constexpr gfx::Rgb turf_colour(sim::Turf turf, replay::TimeOfDay time_of_day) {
    using ThroughTheDay = std::array<gfx::Rgb, 3>;
    constexpr std::array by_turf{ThroughTheDay{{{66, 141, 56}, {87, 141, 47}, {50, 130, 59}}},
                                 ThroughTheDay{{{48, 120, 60}, {63, 121, 51}, {37, 111, 62}}},
                                 ThroughTheDay{{{143, 182, 176}, {158, 172, 140}, {129, 169, 174}}}};
    return by_turf[static_cast<int>(turf)][static_cast<int>(time_of_day)];
}

}  // namespace rotofoot::data
