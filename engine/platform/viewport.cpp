#include "engine/platform/viewport.hpp"

#include <algorithm>

namespace rotofoot::platform {
namespace {

glm::vec2 extent(gfx::Size size) {
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

}  // namespace

Viewport fit_viewport(gfx::Size framebuffer, gfx::Size output) {
    const int multiple = std::min(output.width / framebuffer.width, output.height / framebuffer.height);
    gfx::Size size{framebuffer.width * multiple, framebuffer.height * multiple};
    if (multiple == 0) {
        size = {std::min(output.width, output.height * framebuffer.width / framebuffer.height),
                std::min(output.height, output.width * framebuffer.height / framebuffer.width)};
    }
    return {{(output.width - size.width) / 2, (output.height - size.height) / 2}, size};
}

glm::vec2 to_framebuffer(glm::ivec2 point, gfx::Size window, gfx::Size output, gfx::Size framebuffer) {
    const Viewport viewport = fit_viewport(framebuffer, output);
    const glm::vec2 pixel = (glm::vec2(point) + 0.5F) * extent(output) / extent(window);
    return (pixel - glm::vec2(viewport.corner)) * extent(framebuffer) / extent(viewport.size);
}

}  // namespace rotofoot::platform
