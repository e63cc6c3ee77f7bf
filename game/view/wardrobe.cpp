#include "game/view/wardrobe.hpp"

#include "engine/gfx/convert.hpp"
#include "game/view/keyed.hpp"

namespace rotofoot::view {
namespace {

constexpr float close_up = 1.4F;  // Enlarged any more, the usual sprite would look soft.

float close_pixels_per_metre(float usual) {
    return std::min(2 * usual, art_pixels_per_metre);
}

template <typename Make>
auto cut_up(const GridSheet& grid, Make make) {
    Cells<decltype(make(gfx::Rect{}))> cut{grid.columns, {}};
    cut.cells.reserve(static_cast<std::size_t>(grid.columns) * grid.rows);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            cut.cells.push_back(
                make({column * grid.cell.width, row * grid.cell.height, grid.cell.width, grid.cell.height}));
        }
    }
    return cut;
}

Cells<Cutout> load_cutouts(const data::Assets& assets, const GridSheet& grid, float pixels_per_metre) {
    const gfx::Image sheet = load_sheet(assets, grid.file, grid.size());
    return cut_up(grid, [&](gfx::Rect cell) { return Cutout(sheet, cell, pixels_per_metre); });
}

Cells<gfx::IndexedSprite> load_silhouettes(const data::Assets& assets) {
    const gfx::Framebuffer mask = to_mask(load_sheet(assets, silhouette_sheet.file, silhouette_sheet.size()));
    return cut_up(silhouette_sheet, [&](gfx::Rect cell) {
        const gfx::ConstSurface shape = mask.surface().view(cell);
        return gfx::IndexedSprite(shape, shape, glm::vec2(cell.width / 2, silhouette_ground_row));
    });
}

}  // namespace

Cutout::Cutout(const gfx::Image& sheet, gfx::Rect cell, float pixels_per_metre)
    : pixels_per_metre_(std::min(pixels_per_metre, art_pixels_per_metre)) {
    const KeyedCell keyed(sheet, cell);
    usual_ = keyed.sprite(pixels_per_metre_ / art_pixels_per_metre);
    if (pixels_per_metre_ < art_pixels_per_metre) {
        close_ = keyed.sprite(close_pixels_per_metre(pixels_per_metre_) / art_pixels_per_metre);
    }
    neck_ = keyed.neck();
}

Cutout::Placed Cutout::place(const Lens& lens, glm::vec2 point, glm::vec2 facing, float size) const {
    if (close_ && lens.scale > close_up * pixels_per_metre_) {
        return {*close_, lens.place(point, facing, close_pixels_per_metre(pixels_per_metre_) / size)};
    }
    return {usual_, lens.place(point, facing, pixels_per_metre_ / size)};
}

Wardrobe load_wardrobe(const data::Assets& assets, float pixels_per_metre) {
    Wardrobe wardrobe{.heads = load_cutouts(assets, head_sheet, pixels_per_metre),
                      .fans = load_cutouts(assets, fan_sheet, pixels_per_metre),
                      .flag = load_cutouts(assets, flag_sheet, pixels_per_metre),
                      .silhouettes = load_silhouettes(assets)};
    for (const AnimationSheet& sheet : animation_sheets) {
        const std::string file = sheet.file();
        const GridSheet grid{file, sheet.frames, sheet.size().height / sheet.cell, {sheet.cell, sheet.cell}};
        wardrobe.animations.push_back(load_cutouts(assets, grid, pixels_per_metre));
    }
    return wardrobe;
}

}  // namespace rotofoot::view
