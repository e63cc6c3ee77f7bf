#include "game/view/wardrobe.hpp"

#include "engine/gfx/convert.hpp"
#include "game/view/keyed.hpp"

namespace rotofoot::view {
namespace {

// Filtering a sprite that is this much finer than the screen is as sharp as it can be without shimmering, and
// leaves detail for a replay to close in on.
constexpr float fineness = 1.5F;
constexpr float far_share = 0.45F;  // Of the screen's scale.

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
    : near_scale_(std::min(fineness * pixels_per_metre, art_pixels_per_metre)),
      far_scale_(far_share * near_scale_ / fineness) {
    const KeyedCell keyed(sheet, cell);
    near_ = keyed.sprite(near_scale_ / art_pixels_per_metre);
    far_ = keyed.sprite(far_scale_ / art_pixels_per_metre);
    neck_ = keyed.neck();
}

Cutout::Placed Cutout::place(const Lens& lens, glm::vec2 point, glm::vec2 facing, float size) const {
    if (lens.scale < 1.35F * far_scale_) return {far_, lens.place(point, facing, far_scale_ / size)};
    return {near_, lens.place(point, facing, near_scale_ / size)};
}

Wardrobe load_wardrobe(const data::Assets& assets, float pixels_per_metre) {
    Wardrobe wardrobe{.heads = load_cutouts(assets, head_sheet, pixels_per_metre),
                      .numbers = load_cutouts(assets, number_sheet, pixels_per_metre),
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
