#pragma once

#include "engine/gfx/fetch.hpp"
#include "engine/gfx/texture.hpp"

namespace rotofoot::gfx {

/// The texture's colours at `points`, from mip level `level`, which need not be whole.
inline void sample_texture(const Texture& texture, Quality quality, float level, const Points& points,
                           int count, Colours& colours) {
    const float held = std::clamp(level, 0.0F, static_cast<float>(texture.level_count() - 1));
    stage::sample_between_levels(held, count, colours, [&](int n, Colours& found) {
        const int side = texture.side() >> n;
        stage::sample(texture.level(n), {{side, side}, side + 1, quality, n, true}, points, count, found);
    });
}

}  // namespace rotofoot::gfx
