#pragma once

#include "engine/gfx/sprite.hpp"
#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {

inline std::optional<Mapping> mapping_to_texels(const IndexedSprite& sprite, const Pose& pose) {
    constexpr int border = IndexedSprite::border;
    const Rect trim = sprite.trim();
    if (trim.empty()) return {};
    return invert(pose, glm::dvec2(sprite.pivot()) - glm::dvec2(trim.x - border, trim.y - border));
}

/// Calls `draw(batch, addresses)` for the pixels of `clip` that the sprite may cover, if it has a mapping.
template <typename Draw>
void for_each_sprite_batch(const IndexedSprite& sprite, const std::optional<Mapping>& mapping,
                           Quality quality, Rect clip, const Draw& draw) {
    if (!mapping) return;
    const Grid grid{sprite.texels().size(), sprite.texels().pitch, quality};

    // Filtering reaches half a texel farther along u and along v.
    Outline outline = sprite.outline();
    for (int edge = 0; edge < 4 && quality == Quality::filtered; ++edge) {
        const float reach = edge < 2 ? 0.5F : 1;
        outline.low[edge] -= reach;
        outline.high[edge] += reach;
    }
    for_each_batch(*mapping, outline, clip, [&](const Batch& batch) {
        Addresses addresses;
        stage::locate(batch, *mapping, grid, addresses);
        draw(batch, addresses);
    });
}

inline void fetch_nearest(const IndexedSprite& sprite, Addresses& addresses, int count, Bytes& indices,
                          Bytes& mask) {
    Buffer<std::uint16_t> texels;
    stage::fetch(sprite.texels().pixels, addresses.offsets, count, texels);
    stage::unzip(texels.data(), count, indices, mask);
}

}  // namespace rotofoot::gfx
