#include "game/view/stadium/stadium.hpp"

#include "engine/gfx/blit.hpp"
#include "engine/gfx/rotozoom.hpp"
#include "game/view/maths.hpp"
#include "game/view/scenery.hpp"
#include "game/view/stadium/plan.hpp"

namespace rotofoot::view {
namespace {

void draw_map(const gfx::Canvas& canvas, const Map& map, const Lens& lens) {
    const glm::vec2 middle = lens.on_pitch(to_vector(lens.canvas) / 2.0F);
    const gfx::Rotozoom view{to_vector(map.bitmap.size()) / 2.0F + middle * map.pixels_per_metre, lens.angle,
                             lens.scale / map.pixels_per_metre};
    rotozoom(canvas, map.bitmap, view, map.border, map.smaller);
}

/// The columns of row `y` that show points within `half` of the centre spot each way.
gfx::Rect row_within(const Lens& lens, int y, glm::vec2 half) {
    const glm::vec2 start = lens.on_pitch({0.5F, static_cast<float>(y) + 0.5F});
    const glm::vec2 step = glm::vec2{lens.right.x, -lens.right.y} / lens.scale;
    float from = 0;
    auto to = static_cast<float>(lens.canvas.width);
    for (int axis = 0; axis < 2; ++axis) {
        if (step[axis] == 0) {
            if (std::abs(start[axis]) > half[axis]) return {};
            continue;
        }
        const float one = (-half[axis] - start[axis]) / step[axis];
        const float other = (half[axis] - start[axis]) / step[axis];
        from = std::max(from, std::min(one, other));
        to = std::min(to, std::max(one, other));
    }
    return from < to ? gfx::Rect{rounded(from), y, rounded(to) - rounded(from), 1} : gfx::Rect{};
}

/// `pen`, kept inside the boards.
Pen on_grass(const Pen& pen, const sim::Pitch& pitch) {
    const glm::ivec2 low = glm::round(pen.lens(-boards_corner(pitch)));
    const gfx::Rect grass{low.x, low.y, pen.lens.canvas.width - 2 * low.x,
                          pen.lens.canvas.height - 2 * low.y};
    return {pen.canvas.view(grass), pen.lens.part(grass)};
}

glm::vec2 half_extent(const Map& map) {
    return to_vector(map.bitmap.size()) / (2 * map.pixels_per_metre);
}

/// A few rows in which the stadium may meet the town. They meet on the plaza, which is one flat colour in
/// both, so no seam shows. Only the columns where the edge crosses the band are drawn twice.
void draw_band(const Pen& pen, const Stadium& stadium, gfx::Surface spare) {
    const auto [width, height] = pen.lens.canvas;
    std::array<gfx::Rect, spare_rows> rows{};
    gfx::Rect covered = pen.canvas.surface.bounds();
    int left = width;
    int right = 0;
    for (int y = 0; y < height; ++y) {
        const gfx::Rect row = rows[y] = row_within(pen.lens, y, half_extent(stadium.ground));
        covered = intersect(covered, {row.x, 0, row.width, height});
        if (row.empty()) continue;
        left = std::min(left, row.x);
        right = std::max(right, row.right());
    }
    const auto draw_columns = [&](gfx::Surface target, const Map& map, int from, int to) {
        const gfx::Rect area{from, 0, to - from, height};
        if (!area.empty())
            draw_map({target.view(area), pen.canvas.colours, pen.canvas.quality}, map, pen.lens.part(area));
    };
    draw_columns(pen.canvas.surface, stadium.town, 0, covered.x);
    draw_columns(pen.canvas.surface, stadium.town, covered.right(), width);
    draw_columns(spare, stadium.ground, left, right);
    for (int y = 0; y < height; ++y) blit(pen.canvas.surface, spare.view(rows[y]), rows[y].x, y);
}

}  // namespace

Map paint_town(const gfx::Image& picture, const replay::Fixture& fixture, const gfx::ColourTable& colours) {
    const Lighting lighting(fixture);
    const auto shown = [&](gfx::Rgb colour) { return colours.nearest(lighting.town(colour)); };
    Map town{gfx::Framebuffer({picture.width, picture.height}),
             {},
             town_pixels_per_metre(fixture.pitch),
             shown(countryside_colour)};
    gfx::Rgba last = picture.pixels.front();
    std::uint8_t index = shown({last.r, last.g, last.b});
    std::uint8_t* target = town.bitmap.surface().pixels;
    for (const gfx::Rgba pixel : picture.pixels) {
        if (pixel != last) index = shown({pixel.r, pixel.g, pixel.b});
        last = pixel;
        *target++ = index;
    }
    return town;
}

void build_stadium(Stadium& stadium, const Site& site) {
    const glm::ivec2 half =
        glm::ceil((boards_corner(site.fixture.pitch) + plan::edge) * site.pixels_per_metre);
    Map& ground = stadium.ground;
    ground.pixels_per_metre = site.pixels_per_metre;
    ground.border = site.colours.nearest(site.lighting.outdoors(plaza_colour));
    ground.bitmap = gfx::Framebuffer({2 * half.x, 2 * half.y});

    const Pen pen{{ground.bitmap, site.colours}, {ground.bitmap.size(), half, site.pixels_per_metre}};
    paint_stands(pen, site);
    paint_turf(pen, site);
    paint_markings(pen, site);
    paint_goal_shadows(on_grass(pen, site.fixture.pitch), site);
    seat_crowd(stadium, pen, site);
    paint_boards(pen, site);
    paint_trackside(pen, site);
    paint_resting_goals(stadium, pen, site);
}

void draw_ground(const Pen& pen, Scenery& scenery) {
    Map& ground = scenery.stadium.ground;
    const Lens& lens = pen.lens;
    // Play never zooms out this far, so a match is spared their memory.
    if (2 * lens.scale < ground.pixels_per_metre && ground.smaller.empty()) {
        ground.smaller = make_mip_levels(ground.bitmap, pen.canvas.colours, 3);
    }
    const auto [width, height] = lens.canvas;
    const auto within_stadium = [&](int y) {
        return row_within(lens, y, half_extent(ground)).width == width;
    };
    if (!within_stadium(0) || !within_stadium(height - 1)) {
        for (int top = 0; top < height; top += spare_rows) {
            const gfx::Rect band{0, top, width, std::min(spare_rows, height - top)};
            draw_band({pen.canvas.view(band), lens.part(band)}, scenery.stadium, scenery.spare_band);
        }
    } else if (ground.only_scrolled_by(lens)) {
        const glm::ivec2 corner = glm::round(lens(-half_extent(ground)));
        blit(pen.canvas.surface, ground.bitmap, corner.x, corner.y);
    } else {
        draw_map(pen.canvas, ground, lens);
    }
}

}  // namespace rotofoot::view
