#include "engine/gfx/sprite.hpp"

#include <stdexcept>
#include <string>

#include "engine/gfx/convert.hpp"
#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {
namespace {

/// The outline of the pixels whose mask is not zero, if there are any.
std::optional<Outline> visible_outline(ConstSurface mask, glm::vec2 origin) {
    std::optional<Outline> all;
    for (int y = 0; y < mask.height; ++y) {
        int left = 0;
        int right = mask.width;
        while (left < right && mask.at(left, y) == 0) ++left;
        while (left < right && mask.at(right - 1, y) == 0) --right;
        if (left == right) continue;
        const Outline row = outline_of(origin + glm::vec2(left, y), origin + glm::vec2(right, y + 1));
        if (!all) all = row;
        for (int edge = 0; edge < 4; ++edge) {
            all->low[edge] = std::min(all->low[edge], row.low[edge]);
            all->high[edge] = std::max(all->high[edge], row.high[edge]);
        }
    }
    return all;
}

}  // namespace

IndexedSprite::IndexedSprite(ConstSurface indices, ConstSurface mask, std::optional<glm::vec2> pivot)
    : pivot_(pivot.value_or(glm::vec2(mask.width, mask.height) / 2.0F)) {
    if (indices.size() != mask.size())
        throw std::runtime_error("A sprite and its mask must be the same size");
    if (std::max(mask.width, mask.height) > max_side) {
        throw std::runtime_error("A sprite can be at most " + std::to_string(max_side) + " pixels a side");
    }
    const std::optional<Outline> visible = visible_outline(mask, {0, 0});
    if (!visible) return;
    const glm::ivec2 low(visible->low[0], visible->low[1]);
    const glm::ivec2 size = glm::ivec2(visible->high[0], visible->high[1]) - low;
    trim_ = {low.x, low.y, size.x, size.y};
    outline_ = *visible_outline(mask.view(trim_), {border, border});
    const int pitch = texels().pitch;
    // With room for a whole window, however small the sprite.
    texels_.resize(static_cast<std::size_t>(pitch) * std::max(texels().height, window_side) + window_side);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const int texel = mask.at(low.x + x, low.y + y) << 8 | indices.at(low.x + x, low.y + y);
            texels_[(y + border) * pitch + x + border] = static_cast<std::uint16_t>(texel);
        }
    }
}

SpriteColours::SpriteColours(const Palette& colours, const ColourTable& scene)
    : filtered(colours), nearest(remap_between(colours, scene)) {}

SpriteColours::SpriteColours(const Remap& remap, const ColourTable& scene) : nearest(remap) {
    Palette colours;
    for (int index = 0; index < 256; ++index) colours.set(index, scene.palette()[remap[index]]);
    filtered = PaletteLookup(colours);
}

Sprite::Sprite(const Image& image, const ColourTable& colours, std::optional<glm::vec2> pivot)
    : indexed_(to_indexed(image, colours), to_mask(image), pivot) {
    const Rect trim = indexed_.trim();
    texels_ = QuadPlane(indexed_.texels().size(), [&](int column, int row) {
        const int x = trim.x + column - IndexedSprite::border;
        const int y = trim.y + row - IndexedSprite::border;
        const Rgba pixel = trim.contains(x, y) ? image.at(x, y) : Rgba{};
        const auto premultiplied = [&](int value) {
            return static_cast<std::uint8_t>((value * pixel.a + 127) / 255);
        };
        return pack({premultiplied(pixel.r), premultiplied(pixel.g), premultiplied(pixel.b)}, pixel.a);
    });
}

}  // namespace rotofoot::gfx
