#pragma once

#include <array>

#include "engine/gfx/ball.hpp"
#include "engine/gfx/shadow.hpp"
#include "game/data/assets.hpp"

namespace rotofoot::screens::lab {

// The lab's palette: the interface colours, these ramps, and then colours fitted to the subject.
constexpr gfx::IndexRange grey_ramp{24, 24};
constexpr gfx::IndexRange lawn_ramp{48, 16};
constexpr gfx::IndexRange cycled_ramp{64, 16};
constexpr std::array<gfx::IndexRange, 2> kit_ramps{{{80, 12}, {92, 12}}};
constexpr gfx::IndexRange fitted_range{104, 152};

/// The subject as the three upright copies need it, small enough to show its pixels.
struct Cutout {
    static constexpr int side = 52;
    gfx::Framebuffer indices;
    gfx::Framebuffer mask;
    gfx::Framebuffer one_bit_mask;
    gfx::Framebuffer keyed;
    std::uint8_t key = 0;
};

/// The subject in every form that a page needs, for one screen size.
struct Specimens {
    /// Lengths in units.
    static constexpr float large_side = 164;
    static constexpr float small_side = 80;
    static constexpr float largest_ball = 150;

    gfx::ColourTable colours;
    gfx::Sprite large;
    gfx::Sprite small;
    gfx::Sprite large_masked, small_masked;  ///< Sure to have a grey mask, for the shadows.
    gfx::Image coarse_image;                 ///< So few pixels that each can be pointed at.
    gfx::Sprite coarse;
    Cutout cutout;
    gfx::IndexedSprite kit;  ///< The subject in the shades of the first kit ramp.
    gfx::Framebuffer rays;   ///< A spiral in the cycled ramp.
    gfx::Texture tile;
    gfx::Texture leather;
    gfx::Sphere sphere;

    // Room to work in, so that drawing allocates nothing.
    gfx::ShadowLayer shadows;
    gfx::Framebuffer scratch;
};

/// With no `subject` the game's own art is used.
Specimens make_specimens(const data::Assets& assets, const gfx::Image* subject, gfx::Size screen);

}  // namespace rotofoot::screens::lab
