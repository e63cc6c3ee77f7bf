#pragma once

#include "engine/gfx/colour_table.hpp"
#include "game/view/lighting.hpp"

namespace rotofoot::view {

/// The moving patterns of the boards.
inline constexpr std::array<gfx::IndexRange, 2> cycled_ranges{{{24, 8}, {32, 8}}};

/// Interface colours, cycled colours and a ramp of grass, with the rest fitted to all else that can appear.
[[nodiscard]] gfx::ColourTable scene_colours(const replay::Fixture& fixture, const gfx::Image& town);

}  // namespace rotofoot::view
