#pragma once

#include <glm/vec2.hpp>

#include "engine/gfx/image.hpp"

namespace rotofoot::platform {

/// Where the framebuffer is shown, in the window's real pixels.
struct Viewport {
    glm::ivec2 corner{};
    gfx::Size size;
};

/// Centred at the largest whole multiple that fits, so that all pixels are the same size. Only a window
/// smaller than the framebuffer gets a fraction.
Viewport fit_viewport(gfx::Size framebuffer, gfx::Size output);

/// A mouse position, in the window's points, as framebuffer pixels. On dense displays `output` is larger
/// than `window`.
glm::vec2 to_framebuffer(glm::ivec2 point, gfx::Size window, gfx::Size output, gfx::Size framebuffer);

}  // namespace rotofoot::platform
