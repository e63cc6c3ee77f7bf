#pragma once

#include <glm/vec2.hpp>

#include "engine/gfx/pose.hpp"
#include "engine/gfx/surface.hpp"
#include "game/view/camera.hpp"

namespace rotofoot::view {

inline glm::vec2 to_vector(gfx::Size size) {
    return {size.width, size.height};
}

/// A quarter turn clockwise.
inline glm::vec2 quarter_turn(glm::vec2 direction) {
    return {-direction.y, direction.x};
}

/// Takes metres on the pitch to pixels of one canvas.
struct Lens {
    gfx::Size canvas;
    glm::vec2 origin{0, 0};  ///< Where the centre spot appears.
    float scale = 1;         ///< Pixels to a metre.
    float angle = 0;
    glm::vec2 right{1, 0};  ///< The pitch's x axis on the canvas.

    [[nodiscard]] glm::vec2 turn(glm::vec2 direction) const {
        return right * direction.x + quarter_turn(right) * direction.y;
    }
    [[nodiscard]] glm::vec2 operator()(glm::vec2 point) const { return origin + turn(point) * scale; }
    [[nodiscard]] glm::vec2 on_pitch(glm::vec2 pixel) const {
        const glm::vec2 offset = (pixel - origin) / scale;
        return {offset.x * right.x + offset.y * right.y, offset.y * right.x - offset.x * right.y};
    }

    /// The same picture on a canvas that is only `area` of this one.
    [[nodiscard]] Lens part(gfx::Rect area) const {
        return {{area.width, area.height}, origin - glm::vec2(area.x, area.y), scale, angle, right};
    }

    /// Whether anything within `reach` metres of `point` may show.
    [[nodiscard]] bool sees(glm::vec2 point, float reach) const {
        const glm::vec2 pixel = (*this)(point);
        const glm::vec2 limit = to_vector(canvas) + reach * scale;
        return pixel.x > -reach * scale && pixel.y > -reach * scale && pixel.x < limit.x && pixel.y < limit.y;
    }

    /// Places a sprite that has `pixels_per_metre`.
    [[nodiscard]] gfx::Pose place(glm::vec2 point, glm::vec2 facing, float pixels_per_metre) const {
        return gfx::facing((*this)(point), turn(facing), scale / pixels_per_metre);
    }
};

/// A camera that only scrolls does so by whole pixels, so that the ground can be copied.
[[nodiscard]] Lens lens_of(const Framing& framing, const Camera& camera);

}  // namespace rotofoot::view
