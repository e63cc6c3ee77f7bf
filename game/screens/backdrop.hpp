#pragma once

#include <string_view>

#include "engine/gfx/rotozoom.hpp"
#include "engine/gfx/sprite.hpp"
#include "game/data/assets.hpp"

// The rotozoomed emblem and the logo, for the attract loop and behind the menus.

namespace rotofoot::screens {

/// The interface colours, long ramps for the emblem, the logo and the trophy, and a spread of other hues.
gfx::Palette backdrop_palette();

/// That spread, which a screen may replace with colours of its own.
constexpr gfx::IndexRange backdrop_spare_range{192, 64};

/// The emblem in shades of navy, quiet enough to read over.
gfx::Texture quiet_emblem(const data::Assets& assets, const gfx::ColourTable& colours);

/// A picture such as "logo.png" or "trophy.png", scaled once to `width` pixels. Its pivot is its centre.
gfx::Sprite load_sprite(const data::Assets& assets, std::string_view name, float width,
                        const gfx::ColourTable& colours);

/// A slow drift over the emblem, on a screen of `scale` pixels to a unit.
gfx::Rotozoom drifting_view(double seconds, float scale);

/// The nearest point to `centre` where the pixels of an upright `sprite` lie on the canvas's, and so are
/// sharp.
glm::vec2 on_whole_pixels(const gfx::Sprite& sprite, glm::vec2 centre);

void draw_upright(const gfx::Canvas& canvas, const gfx::Sprite& sprite, glm::vec2 centre, float opacity = 1);

}  // namespace rotofoot::screens
