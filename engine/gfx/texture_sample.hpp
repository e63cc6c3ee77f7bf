#pragma once

#include "engine/gfx/stages.hpp"
#include "engine/gfx/texture.hpp"

namespace rotofoot::gfx {

/// The texture's colours from mip level `level`, which need not be whole. `locate(grid, addresses)` says
/// where.
template <typename Locate>
void sample_texture(const Texture& texture, Quality quality, float level, int count, Colours& colours,
                    const Locate& locate) {
    const float held = std::clamp(level, 0.0F, static_cast<float>(texture.level_count() - 1));
    stage::sample_between_levels(held, count, colours, [&](int n, Colours& found) {
        const int side = texture.side() >> n;
        Addresses addresses;
        locate(Grid{{side, side}, side + 1, quality, n, true}, addresses);
        if (quality == Quality::filtered) return stage::sample(texture.level(n), addresses, count, found);
        stage::fetch(texture.level(n), addresses.offsets, count, found);
    });
}

}  // namespace rotofoot::gfx
