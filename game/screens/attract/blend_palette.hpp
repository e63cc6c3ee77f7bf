#pragma once

#include "engine/gfx/palette.hpp"
#include "engine/gfx/surface.hpp"

namespace rotofoot::screens::attract {

/// Adds pixels from all over `picture` to `swatch`, a picture one row tall.
void gather_colours(gfx::Image& swatch, gfx::ConstSurface picture, const gfx::Palette& palette);

/// A palette for the middle of a cross-fade, where neither picture's own has the colours of their mix. It
/// begins with the interface colours.
gfx::Palette blend_palette(const gfx::Image& one_swatch, const gfx::Image& other_swatch);

}  // namespace rotofoot::screens::attract
