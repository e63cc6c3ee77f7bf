#pragma once

#include "engine/gfx/colour_table.hpp"
#include "engine/gfx/quality.hpp"
#include "engine/gfx/surface.hpp"

// Blending works on premultiplied channels of eight bits, rounds each step to nearest, and returns to an
// index through the colour table. A pixel whose coverage is zero keeps its index. Opacities run from 0 to 1.

namespace rotofoot::gfx {

/// Where and how to draw. Cheap to make and copy: Canvas{frame, colours, quality}.
struct Canvas {
    Surface surface;
    const ColourTable& colours;
    Quality quality = Quality::filtered;

    /// The same canvas, clipped to `area` and with its origin there.
    [[nodiscard]] Canvas view(Rect area) const { return {surface.view(area), colours, quality}; }
    [[nodiscard]] Canvas with(Quality other) const { return {surface, colours, other}; }
};

}  // namespace rotofoot::gfx
