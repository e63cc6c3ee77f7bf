#pragma once

#include <algorithm>

#include "engine/gfx/shapes.hpp"
#include "game/view/lens.hpp"

namespace rotofoot::view {

/// Draws shapes that are measured in metres. A stroke thinner than a pixel fades instead of breaking up.
struct Pen {
    gfx::Canvas canvas;
    Lens lens;

    void line(glm::vec2 from, glm::vec2 to, float thickness, gfx::Paint paint) const {
        draw_line(canvas, lens(from), lens(to), width(thickness), thinned(paint, thickness));
    }
    void disc(glm::vec2 centre, float radius, gfx::Paint paint) const {
        draw_disc(canvas, lens(centre), width(2 * radius) / 2, thinned(paint, 2 * radius));
    }
    void ring(glm::vec2 centre, float radius, float thickness, gfx::Paint paint) const {
        draw_ring(canvas, lens(centre), radius * lens.scale, width(thickness), thinned(paint, thickness));
    }
    void arc(glm::vec2 centre, float radius, float thickness, float start, float sweep,
             gfx::Paint paint) const {
        draw_arc(canvas, lens(centre), radius * lens.scale, width(thickness), start + lens.angle, sweep,
                 thinned(paint, thickness));
    }

private:
    [[nodiscard]] float width(float metres) const { return std::max(1.0F, metres * lens.scale); }
    [[nodiscard]] gfx::Paint thinned(gfx::Paint paint, float metres) const {
        return {paint.colour, paint.opacity * std::min(1.0F, metres * lens.scale)};
    }
};

}  // namespace rotofoot::view
