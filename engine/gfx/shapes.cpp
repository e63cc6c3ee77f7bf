#include "engine/gfx/shapes.hpp"

#include <cmath>
#include <numbers>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/shape_scan.hpp"

namespace rotofoot::gfx {
namespace {

void paint_shape(const Canvas& canvas, Rect clip, const RoundShape& shape, const Pose& pose, Paint paint) {
    for_each_covered_batch(shape, pose, clip, [&](const Batch& batch, const Points&, const Bytes& mask) {
        stage::put_paint(batch, canvas, mask, paint.colour, to_weight(paint.opacity));
    });
}

/// The points within half a thickness of `radius`. A thin stroke through the centre fades instead of
/// breaking.
RoundShape stroke(float radius, float thickness, Quality quality) {
    return {{0, 0}, radius + thickness / 2, radius - thickness / 2, edge_sharpness(quality)};
}

/// What `paint` makes of each index.
Remap tint_of(const ColourTable& colours, Paint paint) {
    Remap tint = identity_remap();
    const Surface row{tint.data(), 256, 1, 256};
    Bytes solid;
    solid.fill(255);
    for_each_batch(row.bounds(), [&](const Batch& batch) {
        stage::put_paint(batch, {row, colours}, solid, paint.colour, to_weight(paint.opacity));
    });
    return tint;
}

}  // namespace

void draw_rect(const Canvas& canvas, Rect area, Paint paint, float corner_radius) {
    if (intersect(area, canvas.surface.bounds()).empty()) return;
    const glm::vec2 half = glm::vec2(area.width, area.height) / 2.0F;
    const float radius = corner_radius > 0.5F ? std::min({corner_radius, half.x, half.y}) : 0;
    const int band = static_cast<int>(std::ceil(radius));

    const Surface middle = canvas.surface.view({area.x, area.y + band, area.width, area.height - 2 * band});
    if (paint.opacity >= 1) {
        fill(middle, canvas.colours.nearest(paint.colour));
    } else {
        blit_remapped(middle, middle, 0, 0, tint_of(canvas.colours, paint));
    }
    if (band == 0) return;

    const RoundShape shape{
        .core = half - radius, .radius = radius, .sharpness = edge_sharpness(canvas.quality)};
    const int lower = std::max(band, area.height - band);
    for (const Rect end : {Rect{area.x, area.y, area.width, band},
                           Rect{area.x, area.y + lower, area.width, area.height - lower}}) {
        paint_shape(canvas, intersect(end, canvas.surface.bounds()), shape,
                    {glm::vec2(area.x, area.y) + half}, paint);
    }
}

void draw_disc(const Canvas& canvas, glm::vec2 centre, float radius, Paint paint) {
    draw_ring(canvas, centre, 0, 2 * radius, paint);
}

void draw_ring(const Canvas& canvas, glm::vec2 centre, float radius, float thickness, Paint paint) {
    if (!(thickness > 0)) return;
    paint_shape(canvas, canvas.surface.bounds(), stroke(radius, thickness, canvas.quality), {centre}, paint);
}

void draw_arc(const Canvas& canvas, glm::vec2 centre, float radius, float thickness, float start, float sweep,
              Paint paint) {
    const float half_sweep = std::abs(sweep) / 2;
    if (half_sweep >= std::numbers::pi_v<float>) return draw_ring(canvas, centre, radius, thickness, paint);
    const bool visible = thickness > 0 && half_sweep > 0;
    if (!visible) return;
    const RoundShape ring = stroke(radius, thickness, canvas.quality);
    const glm::vec2 edge = direction_of(half_sweep);
    for_each_covered_batch(ring, turned(centre, start + sweep / 2), canvas.surface.bounds(),
                           [&](const Batch& batch, const Points& points, Bytes& mask) {
                               stage::keep_wedge(points, batch.count, edge, ring.sharpness, mask);
                               stage::put_paint(batch, canvas, mask, paint.colour, to_weight(paint.opacity));
                           });
}

void draw_line(const Canvas& canvas, glm::vec2 from, glm::vec2 to, float thickness, Paint paint) {
    const glm::vec2 along = to - from;
    const float length = std::sqrt(along.x * along.x + along.y * along.y);
    RoundShape shape = stroke(0, thickness, canvas.quality);
    shape.core.x = length / 2;
    const Pose pose = facing((from + to) / 2.0F, length > 0 ? along / length : glm::vec2{1, 0});
    paint_shape(canvas, canvas.surface.bounds(), shape, pose, paint);
}

}  // namespace rotofoot::gfx
