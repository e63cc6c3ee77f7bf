#pragma once

#include <cstdint>
#include <vector>

#include "engine/gfx/image.hpp"

namespace rotofoot::gfx {

/// 32-bit texels laid out for filtering: each is followed by the one below it, so the four round any point
/// are neighbours in memory and take one load. That doubles their size.
class QuadPlane {
public:
    QuadPlane() = default;

    /// Holds `texel(x, y)` for each pixel of `size`.
    template <typename MakeTexel>
    QuadPlane(Size size, const MakeTexel& texel)
        : size_(size), pairs_(std::size_t{2} * size.width * size.height) {
        const std::size_t row = std::size_t{2} * size.width;
        std::size_t at = 0;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x, at += 2) {
                pairs_[at] = texel(x, y);
                if (y > 0) pairs_[at - row + 1] = pairs_[at];
            }
        }
    }

    [[nodiscard]] Size size() const { return size_; }

    /// From `2 * (y * width + x)` on: the texel at (x, y), the one below, the one to its right, and the one
    /// below that.
    [[nodiscard]] const std::uint32_t* pairs() const { return pairs_.data(); }

private:
    Size size_;
    std::vector<std::uint32_t> pairs_;
};

}  // namespace rotofoot::gfx
