#pragma once

#include <array>
#include <cstdint>

#include "engine/gfx/palette.hpp"

namespace rotofoot::ui {

/// The interface colours. Each value is its index in every palette of the game.
enum class Colour : std::uint8_t {
    black,
    ink,          ///< The darkest navy: panels over the pitch, outlines.
    panel,        ///< Navy: menu cards.
    panel_light,  ///< A selected row, the track of a bar.
    slate,        ///< Rules and disabled text.
    grey,
    silver,  ///< Secondary text.
    mist,
    white,
    bronze,
    ochre,
    amber,
    gold,  ///< The accent.
    cream,
    maroon,
    red,
    forest,
    green,
    blue,
    sky,
    seat_one,
    seat_two,
    seat_three,
    seat_four,
};

constexpr std::array<gfx::Rgb, 24> interface_colours{{
    {0, 0, 0},       {8, 12, 28},     {20, 28, 60},    {40, 56, 101},  {77, 93, 134},   {125, 138, 166},
    {178, 186, 207}, {219, 223, 235}, {255, 255, 255}, {93, 52, 12},   {166, 105, 20},  {227, 158, 32},
    {255, 211, 65},  {255, 243, 170}, {125, 20, 32},   {235, 56, 52},  {20, 101, 52},   {85, 219, 101},
    {40, 97, 215},   {117, 195, 255}, {255, 235, 77},  {65, 235, 243}, {255, 125, 215}, {255, 146, 48},
}};

constexpr gfx::IndexRange interface_range{0, static_cast<int>(interface_colours.size())};

constexpr std::uint8_t index(Colour colour) {
    return static_cast<std::uint8_t>(colour);
}
constexpr gfx::Rgb rgb(Colour colour) {
    return interface_colours[index(colour)];
}

/// The colour of the person in `seat`, from 0 to 3.
constexpr Colour seat_colour(int seat) {
    return static_cast<Colour>(index(Colour::seat_one) + seat);
}

constexpr void write_interface_colours(gfx::Palette& palette) {
    for (int entry = 0; entry < interface_range.count; ++entry) palette.set(entry, interface_colours[entry]);
}

}  // namespace rotofoot::ui
