#include "engine/gfx/rotozoom.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/texture_sample.hpp"

namespace rotofoot::gfx {
namespace {

/// The canvas is drawn in blocks, down each column in turn, so that a row finds the texels of the row above
/// still in the cache.
constexpr Size block_size{128, 32};

Pose pose_of(const Rotozoom& view, Size size) {
    return turned(glm::vec2(size.width, size.height) / 2.0F, view.angle, view.zoom);
}

/// Level 0 down to half size, then quickly up to the level whose texels are as large as pixels.
float mip_level(float zoom) {
    const float halvings = -std::log2(std::abs(zoom));
    return std::max(0.0F, std::min(4 * (halvings - 1), halvings));
}

template <typename Draw>
void for_each_block(Rect area, const Draw& draw) {
    for (int x = area.x; x < area.right(); x += block_size.width) {
        for (int y = area.y; y < area.bottom(); y += block_size.height)
            draw(intersect(area, {x, y, block_size.width, block_size.height}));
    }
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

/// A bitmap as one rotozoom sees it.
struct BitmapView {
    ConstSurface bitmap;
    std::span<const Framebuffer> mip_levels;
    Mapping mapping;
    float level;
    float edge_softness;
};

void sample_bitmap(const Canvas& canvas, const BitmapView& seen, const Batch& batch, Colours& colours) {
    stage::sample_between_levels(seen.level, batch.count, colours, [&](int level, Colours& found) {
        const ConstSurface bitmap = level == 0 ? seen.bitmap : seen.mip_levels[level - 1].surface();
        Addresses addresses;
        IndexQuads quads;
        stage::locate(batch, seen.mapping, {bitmap.size(), bitmap.pitch, Quality::filtered, level},
                      addresses);
        stage::fetch_quads(bitmap, addresses.offsets, batch.count, quads);
        stage::mix_indices(quads, addresses.fractions, batch.count, canvas.colours.lookup(), found);
    });
}

void draw_inside(const Canvas& canvas, const BitmapView& seen, const Batch& batch) {
    if (canvas.quality == Quality::nearest) {
        Bytes indices;
        fetch_indices(batch, seen.mapping, seen.bitmap, false, indices);
        return stage::store(batch, indices, canvas.surface);
    }
    Colours colours;
    sample_bitmap(canvas, seen, batch, colours);
    stage::put_opaque(batch, canvas, colours);
}

void draw_edge(const Canvas& canvas, const BitmapView& seen, const Batch& batch) {
    Points points;
    Bytes mask;
    stage::walk(batch, seen.mapping, points);
    stage::cover_box(points, batch.count, seen.bitmap.size(),
                     edge_sharpness(canvas.quality, seen.edge_softness), mask);
    if (canvas.quality == Quality::nearest) {
        Bytes indices;
        fetch_indices(batch, seen.mapping, seen.bitmap, false, indices);
        return stage::put_selected(batch, canvas.surface, indices, mask);
    }
    Colours colours;
    sample_bitmap(canvas, seen, batch, colours);
    stage::apply_mask(colours, mask, batch.count);
    stage::put_blended(batch, canvas, colours, full_weight);
}

/// Whether all of `area` falls more than `margin` texels inside the bitmap.
bool falls_inside(const Mapping& mapping, ConstSurface bitmap, float margin, Rect area) {
    const auto inside = [&](std::int64_t point, int size) {
        const float place = static_cast<float>(point) / fixed_one;
        return place > margin && place < static_cast<float>(size) - margin;
    };
    for (const int y : {area.y, area.bottom() - 1}) {
        for (const int x : {area.x, area.right() - 1}) {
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
    for_each_block({0, bent, width, canvas.surface.height - bent},
                   [&](Rect block) { draw_texture(canvas, texture, view, block); });
}

void rotozoom(const Canvas& canvas, ConstSurface bitmap, const Rotozoom& view, std::uint8_t border,
              std::span<const Framebuffer> mip_levels) {
    if (std::max(bitmap.pitch, bitmap.height) > max_bitmap_side) {
        throw std::runtime_error("A bitmap to rotozoom can be at most " + std::to_string(max_bitmap_side) +
                                 " pixels a side");
    }
    const auto mapping = invert(pose_of(view, canvas.surface.size()), view.centre);
    if (!mapping || bitmap.bounds().empty()) return fill(canvas.surface, border);

    const Rect all = canvas.surface.bounds();
    const bool filtered = canvas.quality == Quality::filtered && std::min(bitmap.width, bitmap.height) > 1;
    if (!filtered && falls_inside(*mapping, bitmap, window_side, all) &&
        stage::copy_by_tiles(canvas.surface, *mapping, bitmap, ~0)) {
        return;
    }

    // The bitmap is drawn as a rectangle over the border, with an edge that fades over one texel or pixel.
    const float softness = filtered ? std::max(1.0F, 1 / std::abs(view.zoom)) : 0;
    const BitmapView seen{bitmap, mip_levels, *mapping,
                          std::min(mip_level(view.zoom), static_cast<float>(mip_levels.size())), softness};
    const Outline outline =
        outline_of(glm::vec2(-softness / 2), glm::vec2(bitmap.width, bitmap.height) + softness / 2);
    const Canvas target = canvas.with(filtered ? Quality::filtered : Quality::nearest);
    for_each_block(all, [&](Rect block) {
        if (falls_inside(*mapping, bitmap, softness / 2, block)) {
            return for_each_batch(block, [&](const Batch& batch) { draw_inside(target, seen, batch); });
        }
        fill(canvas.surface, block, border);
        for_each_batch(*mapping, outline, block, [&](const Batch& batch) { draw_edge(target, seen, batch); });
    });
}

}  // namespace rotofoot::gfx
