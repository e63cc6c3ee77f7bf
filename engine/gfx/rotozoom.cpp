#include "engine/gfx/rotozoom.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/texture_sample.hpp"

namespace rotofoot::gfx {
namespace {

/// The canvas is drawn in columns this wide, so that a row finds the texels of the row above still in the
/// cache.
constexpr int column_width = 128;

Pose pose_of(const Rotozoom& view, Size size) {
    return turned(glm::vec2(size.width, size.height) / 2.0F, view.angle, view.zoom);
}

/// Level 0 down to half size, then quickly up to the level whose texels are as large as pixels.
float mip_level(float zoom) {
    const float halvings = -std::log2(std::abs(zoom));
    return std::max(0.0F, std::min(4 * (halvings - 1), halvings));
}

template <typename Draw>
void for_each_column(Rect area, const Draw& draw) {
    for (int x = area.x; x < area.right(); x += column_width)
        draw(intersect(area, {x, area.y, column_width, area.height}));
}

void fetch_indices(const Batch& batch, const Mapping& mapping, const ConstSurface& source, bool wraps,
                   Bytes& indices) {
    Addresses addresses;
    stage::locate(batch, mapping, {.size = source.size(), .pitch = source.pitch, .wraps = wraps}, addresses);
    stage::fetch(source.pixels, addresses.offsets, batch.count, indices);
}

void draw_texture(const Canvas& canvas, const Texture& texture, const Rotozoom& view, Rect area) {
    const auto mapping = invert(pose_of(view, canvas.surface.size()), view.centre);
    if (!mapping) return;
    const float level = mip_level(view.zoom);
    for_each_batch(area, [&](const Batch& batch) {
        if (canvas.quality == Quality::nearest) {
            Bytes indices;
            fetch_indices(batch, *mapping, texture.indices(), true, indices);
            return stage::store(batch, indices, canvas.surface);
        }
        Colours colours;
        sample_texture(
            texture, canvas.quality, level, batch.count, colours,
            [&](const Grid& grid, Addresses& found) { stage::locate(batch, *mapping, grid, found); });
        stage::put_opaque(batch, canvas, colours);
    });
}

void sample_bitmap(const Batch& batch, const Mapping& mapping, ConstSurface bitmap, int level,
                   const PaletteLookup& palette, Colours& colours) {
    Addresses addresses;
    IndexQuads quads;
    stage::locate(batch, mapping, {bitmap.size(), bitmap.pitch, Quality::filtered, level}, addresses);
    stage::fetch_quads(bitmap, addresses.offsets, batch.count, quads);
    stage::mix_indices(quads, addresses.fractions, batch.count, palette, colours);
}

/// Whether the bitmap's edge stays more than `margin` of its pixels outside the canvas.
bool fills_canvas(const Mapping& mapping, ConstSurface bitmap, float margin, Surface canvas) {
    const auto inside = [&](std::int64_t point, int size) {
        const float place = static_cast<float>(point) / fixed_one;
        return place > margin && place < static_cast<float>(size) - margin;
    };
    for (const int y : {0, canvas.height - 1}) {
        for (const int x : {0, canvas.width - 1}) {
            if (!inside(mapping.u.at(x, y), bitmap.width) || !inside(mapping.v.at(x, y), bitmap.height))
                return false;
        }
    }
    return true;
}

}  // namespace

glm::vec2 project(const Rotozoom& view, Size size, glm::vec2 point) {
    const Pose pose = pose_of(view, size);
    const glm::vec2 offset = point - view.centre;
    return pose.position + pose.x_axis * offset.x + pose.y_axis * offset.y;
}

void rotozoom(const Canvas& canvas, const Texture& texture, const Rotozoom& view,
              std::span<const float> row_zooms) {
    if (texture.side() == 0) return;
    const int width = canvas.surface.width;
    const int bent = std::min(static_cast<int>(row_zooms.size()), canvas.surface.height);
    for (int y = 0; y < bent; ++y) {
        draw_texture(canvas, texture, {view.centre, view.angle, view.zoom * row_zooms[y]}, {0, y, width, 1});
    }
    if (bent == 0 && canvas.quality == Quality::nearest) {
        const auto mapping = invert(pose_of(view, canvas.surface.size()), view.centre);
        if (mapping && stage::copy_by_tiles(canvas.surface, *mapping, texture.indices(), texture.side() - 1))
            return;
    }
    for_each_column({0, bent, width, canvas.surface.height - bent},
                    [&](Rect column) { draw_texture(canvas, texture, view, column); });
}

void rotozoom(const Canvas& canvas, ConstSurface bitmap, const Rotozoom& view, std::uint8_t border,
              std::span<const Framebuffer> mip_levels) {
    if (std::max(bitmap.pitch, bitmap.height) > max_bitmap_side) {
        throw std::runtime_error("A bitmap to rotozoom can be at most " + std::to_string(max_bitmap_side) +
                                 " pixels a side");
    }
    const auto mapping = invert(pose_of(view, canvas.surface.size()), view.centre);
    if (!mapping || bitmap.bounds().empty()) return fill(canvas.surface, border);

    // The bitmap is drawn as a rectangle over the border, with an edge that fades over one texel or pixel.
    const bool filtered = canvas.quality == Quality::filtered && std::min(bitmap.width, bitmap.height) > 1;
    if (!filtered && fills_canvas(*mapping, bitmap, window_side, canvas.surface) &&
        stage::copy_by_tiles(canvas.surface, *mapping, bitmap, ~0)) {
        return;
    }
    const float softness = filtered ? std::max(1.0F, 1 / std::abs(view.zoom)) : 0;
    const bool edge_shows = !fills_canvas(*mapping, bitmap, softness / 2, canvas.surface);
    if (edge_shows) fill(canvas.surface, border);
    const float level = std::min(mip_level(view.zoom), static_cast<float>(mip_levels.size()));

    const auto draw = [&](const Batch& batch) {
        Bytes mask;
        if (edge_shows) {
            Points points;
            stage::walk(batch, *mapping, points);
            stage::cover_box(points, batch.count, bitmap.size(), filtered ? 1 / softness : hard_edge, mask);
        }
        if (!filtered) {
            Bytes indices;
            fetch_indices(batch, *mapping, bitmap, false, indices);
            if (edge_shows) return stage::put_selected(batch, canvas.surface, indices, mask);
            return stage::store(batch, indices, canvas.surface);
        }
        Colours colours;
        stage::sample_between_levels(level, batch.count, colours, [&](int n, Colours& found) {
            sample_bitmap(batch, *mapping, n == 0 ? bitmap : mip_levels[n - 1].surface(), n,
                          canvas.colours.lookup(), found);
        });
        if (!edge_shows) return stage::put_opaque(batch, canvas, colours);
        stage::apply_mask(colours.data(), mask, batch.count);
        stage::put_blended(batch, canvas, colours, full_weight);
    };
    const Outline outline =
        outline_of(glm::vec2(-softness / 2), glm::vec2(bitmap.width, bitmap.height) + softness / 2);
    for_each_column(canvas.surface.bounds(),
                    [&](Rect column) { for_each_batch(*mapping, outline, column, draw); });
}

}  // namespace rotofoot::gfx
