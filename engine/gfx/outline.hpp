#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <numbers>

namespace rotofoot::gfx {

/// An octagon in a source, outside which there is nothing to draw: the limits of u, v, u + v and u - v.
/// Round a disc it leaves 5% to skip where a square leaves 27%.
struct Outline {
    std::array<float, 4> low{};
    std::array<float, 4> high{};
};

/// The outline of the rectangle from `low` to `high`, grown by a round `margin`.
inline Outline outline_of(glm::vec2 low, glm::vec2 high, float margin = 0) {
    const float diagonal = margin * std::numbers::sqrt2_v<float>;
    return {{low.x - margin, low.y - margin, low.x + low.y - diagonal, low.x - high.y - diagonal},
            {high.x + margin, high.y + margin, high.x + high.y + diagonal, high.x - low.y + diagonal}};
}

}  // namespace rotofoot::gfx
