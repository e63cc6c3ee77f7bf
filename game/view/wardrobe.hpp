#pragma once

#include <optional>
#include <vector>

#include "engine/gfx/sprite.hpp"
#include "game/data/assets.hpp"
#include "game/view/lens.hpp"
#include "game/view/sheets.hpp"

namespace rotofoot::view {

/// One cell of a sheet in key hues, scaled for play and for the view from far above.
class Cutout {
public:
    Cutout(const gfx::Image& sheet, gfx::Rect cell, float pixels_per_metre);

    struct Placed {
        const gfx::IndexedSprite& sprite;
        gfx::Pose pose;
    };
    /// The sprite that suits the lens, `size` times as large as life.
    [[nodiscard]] Placed place(const Lens& lens, glm::vec2 point, glm::vec2 facing, float size = 1) const;

    /// Where the head goes, in metres forwards and to the right.
    [[nodiscard]] std::optional<glm::vec2> neck() const { return neck_; }

private:
    float near_scale_, far_scale_;  ///< Pixels to a metre.
    gfx::IndexedSprite near_, far_;
    std::optional<glm::vec2> neck_;
};

inline void draw_placed(const gfx::Canvas& canvas, const Cutout::Placed& placed,
                        const gfx::SpriteColours& colours) {
    draw_sprite(canvas, placed.sprite, colours, placed.pose);
}

/// The cells of one sheet.
template <typename Cell>
struct Cells {
    int columns = 0;
    std::vector<Cell> cells;

    [[nodiscard]] const Cell& at(int column, int row = 0) const { return cells[row * columns + column]; }
};

/// Every sprite of people and flags.
struct Wardrobe {
    std::vector<Cells<Cutout>> animations;
    Cells<Cutout> heads, numbers, fans, flag;
    Cells<gfx::IndexedSprite> silhouettes;

    [[nodiscard]] const Cells<Cutout>& operator[](Animation animation) const {
        return animations[static_cast<int>(animation)];
    }
};

[[nodiscard]] Wardrobe load_wardrobe(const data::Assets& assets, float pixels_per_metre);

}  // namespace rotofoot::view
