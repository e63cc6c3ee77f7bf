#pragma once

#include "engine/gfx/shadow.hpp"
#include "game/data/assets.hpp"

namespace rotofoot::screens::attract {

/// How far toward black the picture is dimmed behind the logo.
constexpr float dusk_depth = 0.7F;

struct Logo {
    gfx::Sprite sprite;
    gfx::SpriteColours gleam;  ///< Its colours where the passing light catches it.
};

Logo load_logo(const data::Assets& assets, const gfx::ColourTable& colours, float scale);

/// In the middle, swaying with the bend, and later small at the top to leave room for the ball.
void draw_logo(const gfx::Canvas& canvas, const Logo& logo, gfx::ShadowLayer& shadows, float seconds);

}  // namespace rotofoot::screens::attract
