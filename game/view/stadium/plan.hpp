#pragma once

#include <algorithm>
#include <glm/vec2.hpp>

#include "game/sim/pitch.hpp"
#include "game/view/sheets.hpp"

namespace rotofoot::view {

/// Metres outwards from the foot of the boards to where each part of the stadium begins.
namespace plan {
inline constexpr float track = 1.25F;
inline constexpr float wall = 2.6F;
inline constexpr float seats = 3.1F;
inline constexpr float roof = 9.3F;
inline constexpr float plaza = 14;
inline constexpr float edge = 15;

inline constexpr int seat_rows = 6;
inline constexpr float shown_in_play = 6.2F;
inline constexpr float corner_radius = 2;  ///< The stands curve round a point this far inside the boards.

/// The dugouts stand on the far side, either side of the halfway line.
inline constexpr float dugout_middle = 6;
inline constexpr glm::vec2 dugout_size{8, 2.9F};
}  // namespace plan

inline glm::vec2 boards_corner(const sim::Pitch& pitch) {
    return {pitch.half_length + pitch.run_off, pitch.half_width + pitch.run_off};
}

/// The town is scaled so that the stadium just fits its plaza.
inline float town_pixels_per_metre(const sim::Pitch& pitch) {
    const glm::vec2 size = 2.0F * (boards_corner(pitch) + plan::edge);
    return std::min(town_plaza.width / size.x, town_plaza.height / size.y);
}

}  // namespace rotofoot::view
