#pragma once

#include "engine/gfx/image.hpp"
#include "game/sim/setup.hpp"

// The promises that make_fixture keeps, each as a least_difference.

namespace rotofoot::data {

inline constexpr float gap_between_teams = 40;
inline constexpr float gap_between_shirts = 25;  // Any two of the five: teams, keepers and referee.
inline constexpr float gap_from_turf = 20;       // No red is much further than this from grass, to all eyes.

/// The pitch's average colour by day.
constexpr gfx::Rgb turf_colour(sim::Turf turf) {
    switch (turf) {
        case sim::Turf::wet: return {46, 112, 54};
        case sim::Turf::icy: return {168, 200, 192};
        default: return {68, 131, 53};
    }
}

}  // namespace rotofoot::data
