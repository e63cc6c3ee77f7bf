#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/gfx/sprite.hpp"
#include "game/view/sheets.hpp"

// Art in key hues becomes sprites whose indices mean "this material in this light". One sprite then serves
// everybody, through a table of colours for each person.

namespace rotofoot::view {

inline constexpr int material_count = static_cast<int>(Material::plain) + 1;

/// The visible part of one cell of a sheet, decoded.
class KeyedCell {
public:
    KeyedCell(const gfx::Image& sheet, gfx::Rect cell);

    /// Reduced by `scale`, at most 1. The pivot is the middle of the cell.
    [[nodiscard]] gfx::IndexedSprite sprite(float scale) const;
    /// The middle of the neck marker, in metres from the middle of the cell.
    [[nodiscard]] std::optional<glm::vec2> neck() const { return neck_; }

private:
    struct Texel {
        Material material = Material::plain;
        std::uint8_t lightness = 0;
        std::uint8_t alpha = 0;
    };
    struct Blend;
    [[nodiscard]] Blend blend(glm::vec2 low, glm::vec2 high) const;

    gfx::Size size_;
    glm::vec2 pivot_{0, 0};
    std::vector<Texel> texels_;
    std::optional<glm::vec2> neck_;
};

/// The full colour of each material.
struct Outfit {
    gfx::Rgb shirt, skin, trim, socks, gloves, shorts, boots, hair;
};

/// What each index of a keyed sprite looks like in `outfit`.
[[nodiscard]] gfx::Palette colours_of(const Outfit& outfit);

}  // namespace rotofoot::view
