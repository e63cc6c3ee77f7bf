#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "engine/gfx/canvas.hpp"
#include "engine/gfx/outline.hpp"
#include "engine/gfx/pose.hpp"
#include "engine/gfx/quad_plane.hpp"

// A sprite is drawn by walking the target: the centre of each pixel is taken back through the pose, in 16.16
// fixed point. Nearest takes the sprite pixel under that point, if its mask is at least 128. Filtered mixes
// the four whose centres surround it, mask included; outside the sprite all is transparent.

namespace rotofoot::gfx {

/// An index and a grey mask value for each pixel, trimmed to what is visible: two bytes a pixel. The indices
/// mean what a SpriteColours says, so one IndexedSprite serves every kit. It is also all that a shadow needs.
class IndexedSprite {
public:
    static constexpr int max_side = 8192;
    static constexpr int border = 1;  ///< Transparent texels all round, so that sampling needs no edge test.

    IndexedSprite() = default;

    /// `pivot` is in pixels from the untrimmed top left corner, and is the centre if not given.
    IndexedSprite(ConstSurface indices, ConstSurface mask, std::optional<glm::vec2> pivot = {});

    /// The part of the original that was kept.
    [[nodiscard]] Rect trim() const { return trim_; }
    [[nodiscard]] glm::vec2 pivot() const { return pivot_; }

    /// The kept part and its border. Each texel is `mask << 8 | index`.
    [[nodiscard]] BasicSurface<const std::uint16_t> texels() const {
        return {texels_.data(), trim_.width + 2 * border, trim_.height + 2 * border,
                trim_.width + 2 * border};
    }

    /// Encloses every visible texel, in texels from the border's top left corner.
    [[nodiscard]] const Outline& outline() const { return outline_; }

private:
    Outline outline_;
    Rect trim_;
    glm::vec2 pivot_{0, 0};
    std::vector<std::uint16_t> texels_;
};

/// What the indices of an IndexedSprite stand for, such as one player's kit, skin and hair. About 2 KB.
struct SpriteColours {
    SpriteColours() = default;

    /// Index i is `colours[i]`, which need not be in the scene's palette.
    SpriteColours(const Palette& colours, const ColourTable& scene);

    /// Index i is entry `remap[i]` of the scene's palette.
    SpriteColours(const Remap& remap, const ColourTable& scene);

    PaletteLookup filtered;
    Remap nearest{};
};

/// A true-colour sprite for one colour table: ten bytes a pixel.
class Sprite {
public:
    Sprite() = default;
    Sprite(const Image& image, const ColourTable& colours, std::optional<glm::vec2> pivot = {});

    /// The sprite in the colour table's indices. Pass this to cast its shadow.
    [[nodiscard]] const IndexedSprite& indexed() const { return indexed_; }

    /// Premultiplied 0xAARRGGBB, with the same border.
    [[nodiscard]] const QuadPlane& texels() const { return texels_; }

private:
    IndexedSprite indexed_;
    QuadPlane texels_;
};

void draw_sprite(const Canvas& canvas, const Sprite& sprite, const Pose& pose, float opacity = 1);

void draw_sprite(const Canvas& canvas, const IndexedSprite& sprite, const SpriteColours& colours,
                 const Pose& pose, float opacity = 1);

/// Rotation the wrong way round, for teaching: walks the sprite and plots each pixel, which leaves holes.
void draw_sprite_forward(Surface target, const Sprite& sprite, const Pose& pose);

/// The sprite pixels behind one target pixel, in the coordinates of the untrimmed image.
struct Footprint {
    glm::vec2 point{0, 0};           ///< Where the target pixel's centre falls. Nearest takes its floor.
    glm::ivec2 top_left{0, 0};       ///< The first of the 2 x 2 pixels that filtered mixes.
    std::array<float, 4> weights{};  ///< Top left, top right, bottom left, bottom right. They sum to 1.
};

[[nodiscard]] Footprint footprint(const Sprite& sprite, const Pose& pose, int x, int y);

}  // namespace rotofoot::gfx
