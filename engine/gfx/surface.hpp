#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "engine/gfx/image.hpp"

// Throughout the engine x runs right and y runs down. Pixel (x, y) is the square from (x, y) to
// (x + 1, y + 1), so its centre is at (x + 0.5, y + 0.5). Everything drawn is clipped to its target.

namespace rotofoot::gfx {

struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(int px, int py) const {
        return px >= x && py >= y && px < right() && py < bottom();
    }
    bool operator==(const Rect&) const = default;
};

/// The part two rectangles share, or Rect{} if there is none.
constexpr Rect intersect(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Rect shared{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return shared.empty() ? Rect{} : shared;
}

/// A view of pixels that someone else owns: as a rule palette indices, or a mask's coverage from 0 to 255.
template <typename Pixel>
struct BasicSurface {
    Pixel* pixels = nullptr;
    int width = 0;
    int height = 0;
    int pitch = 0;  ///< Pixels from one row to the next.

    [[nodiscard]] Pixel* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * pitch; }
    [[nodiscard]] Pixel& at(int x, int y) const { return row(y)[x]; }
    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width, height}; }

    /// The part of `area` that lies inside this surface. Its top left pixel is (0, 0) of the result.
    [[nodiscard]] BasicSurface view(Rect area) const {
        const Rect inside = intersect(area, bounds());
        return {row(inside.y) + inside.x, inside.width, inside.height, pitch};
    }

    operator BasicSurface<const Pixel>() const
        requires(!std::is_const_v<Pixel>)
    {
        return {pixels, width, height, pitch};
    }
};

using Surface = BasicSurface<std::uint8_t>;
using ConstSurface = BasicSurface<const std::uint8_t>;

/// Owns one byte a pixel: the screen, an indexed bitmap or a mask. Converts to a surface.
class Framebuffer {
public:
    Framebuffer() = default;
    explicit Framebuffer(Size size, std::uint8_t index = 0)
        : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height, index) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] std::uint8_t& at(int x, int y) { return surface().at(x, y); }
    [[nodiscard]] std::uint8_t at(int x, int y) const { return surface().at(x, y); }
    [[nodiscard]] Surface surface() { return {pixels_.data(), width(), height(), width()}; }
    [[nodiscard]] ConstSurface surface() const { return {pixels_.data(), width(), height(), width()}; }
    operator Surface() { return surface(); }
    operator ConstSurface() const { return surface(); }
    bool operator==(const Framebuffer&) const = default;

private:
    Size size_;
    std::vector<std::uint8_t> pixels_;
};

/// For each palette index, the index that replaces it.
using Remap = std::array<std::uint8_t, 256>;

constexpr Remap identity_remap() {
    Remap remap{};
    for (int index = 0; index < 256; ++index) remap[index] = static_cast<std::uint8_t>(index);
    return remap;
}

}  // namespace rotofoot::gfx
