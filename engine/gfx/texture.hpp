#pragma once

#include <vector>

#include "engine/gfx/colour_table.hpp"
#include "engine/gfx/quad_plane.hpp"
#include "engine/gfx/surface.hpp"

namespace rotofoot::gfx {

/// An opaque square picture that wraps round, with mip levels, for one colour table.
class Texture {
public:
    static constexpr int max_side = 256;

    Texture() = default;

    /// Resizes `image` to `side`, a power of two up to `max_side`. What is transparent becomes black.
    Texture(const Image& image, const ColourTable& colours, int side = max_side);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] ConstSurface indices() const { return indices_.surface().view({0, 0, side_, side_}); }

    /// Level n has `side() >> n` texels a side, down to one, as 0xFFRRGGBB. A copy of its first row and
    /// column follows the last, so that filtering across the seam needs no test.
    [[nodiscard]] int level_count() const { return static_cast<int>(levels_.size()); }
    [[nodiscard]] const QuadPlane& level(int n) const { return levels_[n]; }

private:
    int side_ = 0;
    Framebuffer indices_;
    std::vector<QuadPlane> levels_;
};

/// Copies of an indexed bitmap at a half, a quarter and so on of its size: together a third of its memory.
using MipLevels = std::vector<Framebuffer>;

[[nodiscard]] MipLevels make_mip_levels(ConstSurface bitmap, const ColourTable& colours, int count);

}  // namespace rotofoot::gfx
