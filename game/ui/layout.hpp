#pragma once

#include <algorithm>
#include <glm/vec2.hpp>

#include "engine/gfx/image.hpp"

// The interface is laid out in units, which are the pixels of a 640 x 360 screen. Every screen is at least
// that many units wide and tall: 320 x 200 pixels are 640 x 400 units.

namespace rotofoot::ui {

/// Pixels to a unit.
constexpr float layout_scale(gfx::Size screen) {
    return std::min(static_cast<float>(screen.width) / 640, static_cast<float>(screen.height) / 360);
}

/// A rectangle in units.
struct Box {
    float x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    [[nodiscard]] constexpr Box inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    bool operator==(const Box&) const = default;
};

inline Box centred_box(glm::vec2 centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

/// The whole screen, in units.
constexpr Box screen_box(gfx::Size screen) {
    const float scale = layout_scale(screen);
    return {0, 0, static_cast<float>(screen.width) / scale, static_cast<float>(screen.height) / scale};
}

}  // namespace rotofoot::ui
