#pragma once

#include "engine/gfx/colour_table.hpp"
#include "engine/gfx/surface.hpp"

namespace rotofoot::gfx {

/// Writes `source` as 32-bit pixels, 0xFFRRGGBB. `pitch` is in bytes and a multiple of four.
void expand(ConstSurface source, const Palette& palette, void* pixels, int pitch);

/// An opaque picture of `source`, as for a screenshot.
[[nodiscard]] Image to_image(ConstSurface source, const Palette& palette);

/// The nearest index for each pixel, ignoring alpha. `dither` is the spread of an ordered dither on the scale
/// of 0 to 255: about the gap between neighbouring palette colours, or 0 for none.
[[nodiscard]] Framebuffer to_indexed(const Image& image, const ColourTable& colours, int dither = 0);

/// The alpha of each pixel.
[[nodiscard]] Framebuffer to_mask(const Image& image);

/// For each entry of `from`, the nearest index of `to`.
[[nodiscard]] Remap remap_between(const Palette& from, const ColourTable& to);

}  // namespace rotofoot::gfx
