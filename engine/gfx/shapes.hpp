#pragma once

#include <glm/vec2.hpp>

#include "engine/gfx/canvas.hpp"

// Edges are smooth in filtered quality. In nearest, a pixel is drawn if its centre is inside the shape.

namespace rotofoot::gfx {

struct Paint {
    Rgb colour;
    float opacity = 1;
};

void draw_rect(const Canvas& canvas, Rect area, Paint paint, float corner_radius = 0);

void draw_disc(const Canvas& canvas, glm::vec2 centre, float radius, Paint paint);

/// `radius` is that of the middle of the stroke.
void draw_ring(const Canvas& canvas, glm::vec2 centre, float radius, float thickness, Paint paint);

/// Part of a ring, from angle `start` through `sweep` radians. Angles run clockwise from the x axis.
void draw_arc(const Canvas& canvas, glm::vec2 centre, float radius, float thickness, float start, float sweep,
              Paint paint);

/// A stroke with round ends.
void draw_line(const Canvas& canvas, glm::vec2 from, glm::vec2 to, float thickness, Paint paint);

}  // namespace rotofoot::gfx
