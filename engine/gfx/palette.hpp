#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "engine/gfx/image.hpp"

namespace rotofoot::gfx {

/// A run of palette entries.
struct IndexRange {
    int first = 0;
    int count = 0;

    [[nodiscard]] constexpr bool contains(int index) const { return index >= first && index < first + count; }
};

constexpr IndexRange whole_palette{0, 256};

/// What a VGA card shows for `colour`: the top six bits of each channel, stretched back over 0 to 255.
constexpr Rgb vga_colour(Rgb colour) {
    const auto six_bits = [](std::uint8_t value) {
        return static_cast<std::uint8_t>((value & 0xFC) | value >> 6);
    };
    return {six_bits(colour.r), six_bits(colour.g), six_bits(colour.b)};
}

/// 256 colours of six bits a channel. They go in and come out on the usual scale of 0 to 255.
class Palette {
public:
    [[nodiscard]] constexpr Rgb operator[](int index) const { return colours_[index]; }
    constexpr void set(int index, Rgb colour) { colours_[index] = vga_colour(colour); }
    bool operator==(const Palette&) const = default;

private:
    std::array<Rgb, 256> colours_{};
};

/// `from` at amount 0, `to` at amount 1, rounded to nearest.
Rgb mix(Rgb from, Rgb to, float amount);

/// Fills `range` with a gradient through evenly spaced `stops`.
void write_ramp(Palette& palette, IndexRange range, std::initializer_list<Rgb> stops);

/// Moves `range` toward one colour by `amount`, from 0 to 1: black for a fade, white for a flash.
[[nodiscard]] Palette faded(Palette palette, Rgb toward, float amount, IndexRange range = whole_palette);

/// Moves each colour of `range` up by `steps` entries, wrapping round. Steps may be negative.
[[nodiscard]] Palette cycled(Palette palette, IndexRange range, int steps);

/// Fills `free` with the colours that best show `images`, given that the other entries are there to be used
/// too. Pixels count by their alpha. The same input gives the same palette.
[[nodiscard]] Palette fit_palette(std::span<const Image* const> images, Palette reserved = {},
                                  IndexRange free = whole_palette);
[[nodiscard]] Palette fit_palette(const Image& image, const Palette& reserved = {},
                                  IndexRange free = whole_palette);

}  // namespace rotofoot::gfx
