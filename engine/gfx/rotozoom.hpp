#pragma once

#include <glm/vec2.hpp>
#include <span>

#include "engine/gfx/canvas.hpp"
#include "engine/gfx/texture.hpp"

// Both rotozooms fill the whole canvas, sampling at pixel centres as sprites do. In filtered quality below
// half size they move to mip levels, mixing two neighbouring levels so that nothing pops as the zoom changes.

namespace rotofoot::gfx {

struct Rotozoom {
    glm::vec2 centre{0, 0};  ///< The point of the source, in its pixels, that is shown mid-canvas.
    float angle = 0;         ///< Radians that the picture is turned clockwise, as for a sprite.
    float zoom = 1;          ///< Canvas pixels to one source pixel.
};

/// Where `point` of the source appears on a canvas of `size`.
[[nodiscard]] glm::vec2 project(const Rotozoom& view, Size size, glm::vec2 point);

/// `row_zooms`, if given, holds a factor on the zoom for each row of the canvas, which bends the picture.
void rotozoom(const Canvas& canvas, const Texture& texture, const Rotozoom& view,
              std::span<const float> row_zooms = {});

constexpr int max_bitmap_side = 16384;

/// The same for a bitmap in the canvas's palette that does not wrap: index `border` surrounds it.
void rotozoom(const Canvas& canvas, ConstSurface bitmap, const Rotozoom& view, std::uint8_t border,
              std::span<const Framebuffer> mip_levels = {});

}  // namespace rotofoot::gfx
