#pragma once

#include <vector>

#include "engine/gfx/batch.hpp"
#include "engine/gfx/sprite.hpp"

namespace rotofoot::gfx {

/// The depth of a grey shadow whose mask is divided by `attenuation`, which is at least 1.
constexpr Rgb shadow_depth(float attenuation) {
    const auto depth = static_cast<std::uint8_t>(255 / attenuation);
    return {depth, depth, depth};
}

/// Collects the shadows of one light, so that where they overlap they darken once. Add them, then `cast`; for
/// several lights, repeat with the same layer. Only the areas that shadows touched are read or cleared.
class ShadowLayer {
public:
    ShadowLayer() = default;

    /// `size` is that of the largest canvas to be shaded. The layer holds one byte a pixel.
    explicit ShadowLayer(Size size);

    /// Nearest adds the hard silhouette, filtered the grey mask. `pose` is the shadow's own, so it is free.
    void add(const IndexedSprite& sprite, const Pose& pose, Quality quality, float opacity = 1);

    /// An upright grey mask at a whole pixel. Nearest keeps only its top bit.
    void add(ConstSurface mask, int x, int y, Quality quality, float opacity = 1);

    /// A round shadow whose edge, when filtered, fades over `softness` pixels.
    void add_disc(glm::vec2 centre, float radius, float softness, Quality quality, float opacity = 1);

    /// Subtracts `depth` x mask / 255 from the canvas's colours, clamped at zero, and empties the layer.
    void cast(const Canvas& canvas, Rgb depth);

private:
    void unite(const Batch& batch, Bytes& shadow, Quality quality, float opacity);

    Framebuffer mask_;
    std::vector<std::uint64_t> touched_;  ///< For each row, a bit for each cell that may hold shadow.
    int cell_shift_ = 0;                  ///< A cell is 2 to this power pixels wide.
};

}  // namespace rotofoot::gfx
