#pragma once

#include <cstdint>

#include "engine/gfx/ball.hpp"
#include "engine/gfx/rotozoom.hpp"
#include "game/screens/attract/logo.hpp"

// The first half of the attract loop: the emblem, the logo and the bouncing ball.

namespace rotofoot::screens::attract {

struct Title {
    float scale = 1;  ///< Pixels to a unit.
    gfx::ColourTable colours;
    gfx::Texture emblem;
    Logo logo;
    gfx::Texture leather;
    gfx::Sphere sphere;
    gfx::ShadowLayer shadows;
};

Title load_title(const data::Assets& assets, gfx::Size screen);

/// Fills `frame`, in the title's colours. Each seed takes other paths.
void draw_title(gfx::Surface frame, gfx::Quality quality, Title& title, std::uint64_t seed, float seconds);

}  // namespace rotofoot::screens::attract
