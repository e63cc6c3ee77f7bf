#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "engine/gfx/palette.hpp"

namespace rotofoot::gfx {

/// The colours of a palette, laid out for the pixel kernels.
struct PaletteLookup {
    PaletteLookup() = default;
    explicit PaletteLookup(const Palette& palette);

    std::array<std::uint32_t, 256> packed{};                  ///< 0xFFRRGGBB
    std::array<std::array<std::uint8_t, 256>, 3> channels{};  ///< Blue, green, red.
};

/// A palette and its inverse: for each of the 64 x 64 x 64 colours that VGA can show, the nearest entry by
/// distance in RGB, the lowest index on a tie. All blending goes through one. It holds 256 KB and takes a few
/// milliseconds to build, so make one for a scene and apply fades and cycling to a copy of its palette.
class ColourTable {
public:
    static constexpr int cell_count = 64 * 64 * 64;

    /// Each cube of 4 x 4 x 4 cells fills one cache line, so that like colours share lines. The order of the
    /// bits is the one that takes fewest shifts from a packed colour.
    static constexpr int cell_of(Rgb colour) {
        const int cube = (colour.r >> 4) << 8 | (colour.g >> 4) << 4 | colour.b >> 4;
        return cube << 6 | (colour.g >> 2 & 3) << 4 | (colour.r >> 2 & 3) << 2 | (colour.b >> 2 & 3);
    }

    /// Every entry black.
    ColourTable();

    /// Blending never produces an index in `excluded`, which suits entries that are colour-cycled. A pixel
    /// that holds one blends as the colour that `palette` gives it, however the shown palette is cycled.
    explicit ColourTable(const Palette& palette, std::initializer_list<IndexRange> excluded = {});

    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] std::uint8_t nearest(Rgb colour) const { return inverse()[cell_of(colour)]; }

    [[nodiscard]] const PaletteLookup& lookup() const { return lookup_; }

    /// The cells, then the indices 0 to 255, so that a kernel keeps an index by looking it up too.
    [[nodiscard]] const std::uint8_t* inverse() const { return inverse_.front().data(); }

private:
    Palette palette_;
    PaletteLookup lookup_;
    struct alignas(64) Inverse : std::array<std::uint8_t, cell_count + 256> {};
    std::vector<Inverse> inverse_;  ///< Just one, on the heap.
};

}  // namespace rotofoot::gfx
