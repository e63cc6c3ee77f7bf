#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/gfx/pose.hpp"
#include "engine/gfx/rotozoom.hpp"

namespace rotofoot::bench {

constexpr gfx::Size screen{640, 360};

/// Where every renderer must end: 32-bit pixels, 0x??RRGGBB, with no padding.
using Pixels = std::vector<std::uint32_t>;

struct Placement {
    glm::vec2 centre;
    float angle;
};

/// What all renderers draw: a rotozoom of `image` for each view, or else `image` as a sprite at each
/// placement.
struct Scene {
    gfx::Image image;
    gfx::Quality quality;
    std::vector<gfx::Rotozoom> views;
    std::vector<std::vector<Placement>> placements;

    [[nodiscard]] bool is_rotozoom() const { return !views.empty(); }
    [[nodiscard]] int frames() const {
        return static_cast<int>(is_rotozoom() ? views.size() : placements.size());
    }
};

/// A wrapping picture that ranges over the whole colour cube, with grain.
gfx::Image plasma(int side);

/// A plasma disc with a soft rim of two pixels.
gfx::Image soft_disc(int diameter);

Scene rotozoom_scene(gfx::Quality quality);
Scene sprite_scene(int diameter, int count, gfx::Quality quality);

/// Draws one frame of a scene over what `pixels` holds. Both must outlive it.
using Renderer = std::function<void(int frame)>;

Renderer pixman_renderer(const Scene& scene, Pixels& pixels);
Renderer sdl_copy_renderer(const Scene& scene, Pixels& pixels);
Renderer sdl_geometry_renderer(const Scene& scene, Pixels& pixels);  ///< Has no filtering.
Renderer sdl_gfx_renderer(const Scene& scene, Pixels& pixels);

}  // namespace rotofoot::bench
