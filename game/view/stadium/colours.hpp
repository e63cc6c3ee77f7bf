#pragma once

#include "engine/gfx/palette.hpp"
#include "game/replay/fixture.hpp"

namespace rotofoot::view {

inline constexpr gfx::Rgb track_colour{150, 78, 62};
inline constexpr gfx::Rgb concrete_colour{134, 138, 152};
inline constexpr gfx::Rgb roof_colour{240, 242, 248};
inline constexpr gfx::Rgb white_paint{250, 252, 248};

/// The seats are in the home side's colour.
inline gfx::Rgb seat_colour(const replay::Fixture& fixture) {
    return gfx::mix(fixture.sides[0].kit.shirt, {30, 36, 70}, 0.4F);
}

}  // namespace rotofoot::view
