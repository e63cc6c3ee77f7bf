#pragma once

#include "engine/gfx/canvas.hpp"

// Upright copies at whole pixels. (x, y) is where the source's top left corner lands, and may be off the
// target: to scroll over a large bitmap, pass minus the camera's position. Source and target must not
// overlap.

namespace rotofoot::gfx {

void fill(Surface target, std::uint8_t index);
void fill(Surface target, Rect area, std::uint8_t index);

void blit(Surface target, ConstSurface source, int x = 0, int y = 0);

/// Copies `remap[index]`. The source may be the target itself, at (0, 0).
void blit_remapped(Surface target, ConstSurface source, int x, int y, const Remap& remap);

/// Each source pixel becomes a square of `factor` pixels a side.
void blit_magnified(Surface target, ConstSurface source, int x, int y, int factor);

/// Colour key: pixels of index `key` are not drawn.
void blit_keyed(Surface target, ConstSurface source, int x, int y, std::uint8_t key);

/// One-bit mask: a pixel is drawn where the top bit of `mask` is set.
void blit_masked(Surface target, ConstSurface source, ConstSurface mask, int x, int y);

/// Grey mask: `mask` mixes background (0) and source (255), in either quality.
void blit_blended(const Canvas& canvas, ConstSurface source, ConstSurface mask, int x, int y,
                  float opacity = 1);

/// Paints one colour through a grey mask such as a glyph, in either quality.
void draw_mask(const Canvas& canvas, ConstSurface mask, int x, int y, Rgb colour, float opacity = 1);

/// Cross-fade: all `from` at amount 0, all `to` at 1. Either may be the canvas's own surface.
void cross_fade(const Canvas& canvas, ConstSurface from, ConstSurface to, float amount);

/// The same for pictures that each have a palette of their own. The result is in the canvas's.
void cross_fade(const Canvas& canvas, ConstSurface from, const Palette& from_palette, ConstSurface to,
                const Palette& to_palette, float amount);

}  // namespace rotofoot::gfx
