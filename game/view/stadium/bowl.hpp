#pragma once

#include "engine/gfx/pose.hpp"
#include "game/view/maths.hpp"
#include "game/view/stadium/plan.hpp"

namespace rotofoot::view {

/// The stands are a ring of like bays, each with an aisle down either edge: a row of them along each side,
/// and a fan of them round each corner.
struct Bowl {
    static constexpr float bay_width = 8.5F;
    static constexpr float aisle_share = 0.055F;  ///< Of a bay's width, at each of its edges.
    static constexpr int corner_bays = 2;

    glm::vec2 core;  ///< The centre of the lower right corner's curve.
    glm::vec2 bays;  ///< How many there are along x, and along y.

    explicit Bowl(const sim::Pitch& pitch)
        : core(boards_corner(pitch) - plan::corner_radius), bays(glm::round(2.0F * core / bay_width)) {}
};

}  // namespace rotofoot::view
