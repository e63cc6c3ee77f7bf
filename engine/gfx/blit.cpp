#include "engine/gfx/blit.hpp"

#include <cstring>

#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {
namespace {

/// The part of the target that `source` covers at (x, y).
Rect covered(Surface target, ConstSurface source, int x, int y) {
    return intersect(target.bounds(), {x, y, source.width, source.height});
}

void load_colours(const Batch& batch, ConstSurface source, glm::ivec2 origin, const PaletteLookup& palette,
                  Colours& colours) {
    Bytes indices;
    stage::load(batch, source, indices, origin);
    stage::expand(indices.data(), batch.count, palette, colours.data());
}

void mix_pictures(const Canvas& canvas, ConstSurface from, const PaletteLookup& from_palette, ConstSurface to,
                  const PaletteLookup& to_palette, int weight) {
    for_each_batch(intersect(covered(canvas.surface, from, 0, 0), to.bounds()), [&](const Batch& batch) {
        Colours colours;
        Colours other;
        load_colours(batch, from, {0, 0}, from_palette, colours);
        load_colours(batch, to, {0, 0}, to_palette, other);
        stage::mix(colours, other, batch.count, weight);
        stage::put_opaque(batch, canvas, colours);
    });
}

}  // namespace

void fill(Surface target, std::uint8_t index) {
    if (target.width <= 0) return;
    for (int y = 0; y < target.height; ++y) std::memset(target.row(y), index, target.width);
}

void fill(Surface target, Rect area, std::uint8_t index) {
    fill(target.view(area), index);
}

void blit(Surface target, ConstSurface source, int x, int y) {
    const Rect area = covered(target, source, x, y);
    for (int row = area.y; row < area.bottom(); ++row) {
        std::memmove(&target.at(area.x, row), &source.at(area.x - x, row - y), area.width);
    }
}

void blit_remapped(Surface target, ConstSurface source, int x, int y, const Remap& remap) {
    const Rect area = covered(target, source, x, y);
    for (int row = area.y; row < area.bottom(); ++row) {
        stage::remap(&source.at(area.x - x, row - y), area.width, remap, &target.at(area.x, row));
    }
}

void blit_magnified(Surface target, ConstSurface source, int x, int y, int factor) {
    const Rect area = intersect(target.bounds(), {x, y, source.width * factor, source.height * factor});
    for (int row = area.y; row < area.bottom(); ++row) {
        if (row > area.y && (row - y) % factor != 0) {
            std::memcpy(&target.at(area.x, row), &target.at(area.x, row - 1), area.width);
            continue;
        }
        const std::uint8_t* from = &source.at((area.x - x) / factor, (row - y) / factor);
        int repeats = (area.x - x) % factor;
        for (int column = area.x; column < area.right(); ++column) {
            target.at(column, row) = *from;
            if (++repeats < factor) continue;
            repeats = 0;
            ++from;
        }
    }
}

void blit_keyed(Surface target, ConstSurface source, int x, int y, std::uint8_t key) {
    for_each_batch(covered(target, source, x, y), [&](const Batch& batch) {
        Bytes indices;
        Bytes drawn;
        stage::load(batch, source, indices, {x, y});
        stage::mask_key(indices, batch.count, key, drawn);
        stage::put_selected(batch, target, indices, drawn);
    });
}

void blit_masked(Surface target, ConstSurface source, ConstSurface mask, int x, int y) {
    for_each_batch(covered(target, source.view(mask.bounds()), x, y), [&](const Batch& batch) {
        Bytes indices;
        Bytes drawn;
        stage::load(batch, source, indices, {x, y});
        stage::load(batch, mask, drawn, {x, y});
        stage::put_selected(batch, target, indices, drawn);
    });
}

void blit_blended(const Canvas& canvas, ConstSurface source, ConstSurface mask, int x, int y, float opacity) {
    for_each_batch(covered(canvas.surface, source.view(mask.bounds()), x, y), [&](const Batch& batch) {
        Colours colours;
        Bytes coverage;
        load_colours(batch, source, {x, y}, canvas.colours.lookup(), colours);
        stage::load(batch, mask, coverage, {x, y});
        stage::apply_mask(colours, coverage, batch.count);
        stage::put_blended(batch, canvas, colours, to_weight(opacity));
    });
}

void draw_mask(const Canvas& canvas, ConstSurface mask, int x, int y, Rgb colour, float opacity) {
    for_each_batch(covered(canvas.surface, mask, x, y), [&](const Batch& batch) {
        Bytes coverage;
        stage::load(batch, mask, coverage, {x, y});
        stage::put_paint(batch, canvas, coverage, colour, to_weight(opacity));
    });
}

void cross_fade(const Canvas& canvas, ConstSurface from, ConstSurface to, float amount) {
    // The ends are copies, so that colour-cycled pixels keep their indices there.
    const int weight = to_weight(amount);
    if (weight == 0) return blit(canvas.surface, from.view(to.bounds()));
    if (weight == full_weight) return blit(canvas.surface, to.view(from.bounds()));
    mix_pictures(canvas, from, canvas.colours.lookup(), to, canvas.colours.lookup(), weight);
}

void cross_fade(const Canvas& canvas, ConstSurface from, const Palette& from_palette, ConstSurface to,
                const Palette& to_palette, float amount) {
    mix_pictures(canvas, from, PaletteLookup(from_palette), to, PaletteLookup(to_palette), to_weight(amount));
}

}  // namespace rotofoot::gfx
