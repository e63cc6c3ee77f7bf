#pragma once

#include <glm/vec2.hpp>

namespace rotofoot::gfx {

/// Places a sprite: its pivot lands on `position`, and a step of one sprite pixel right or down becomes a
/// step of `x_axis` or `y_axis` on the target. Negate an axis to mirror. Pose{position} is upright at full
/// size.
struct Pose {
    glm::vec2 position{0, 0};
    glm::vec2 x_axis{1, 0};
    glm::vec2 y_axis{0, 1};
};

/// The sprite's x axis points along the unit vector `direction`.
inline Pose facing(glm::vec2 position, glm::vec2 direction, float zoom = 1) {
    return {position, direction * zoom, glm::vec2{-direction.y, direction.x} * zoom};
}

/// The unit vector `angle` radians clockwise from the x axis, from a sine table. Exact at right angles.
glm::vec2 direction_of(float angle);

inline Pose turned(glm::vec2 position, float angle, float zoom = 1) {
    return facing(position, direction_of(angle), zoom);
}

}  // namespace rotofoot::gfx
