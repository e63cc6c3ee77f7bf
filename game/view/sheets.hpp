#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/gfx/image.hpp"

// The layout of the pictures, shared by the programs that paint them and the code that loads them.

namespace rotofoot::view {

/// Art is stored at the size that a 1920 x 1080 screen shows it.
inline constexpr float art_pixels_per_metre = 48;

/// A pixel's hue says what it is made of, and its lightness how it is lit: one half is the full colour.
enum class Material : std::uint8_t {
    shirt,
    skin,
    trim,
    socks,
    gloves,
    shorts,
    boots,
    hair,
    plain,  ///< Any grey, which is shown as it is.
    neck,   ///< A spot of skin that marks where the head goes.
};

struct KeyHue {
    Material material;
    int degrees;
};
inline constexpr std::array<KeyHue, 9> key_hues{{{Material::shirt, 0},
                                                 {Material::skin, 30},
                                                 {Material::trim, 60},
                                                 {Material::socks, 120},
                                                 {Material::neck, 150},
                                                 {Material::gloves, 180},
                                                 {Material::shorts, 240},
                                                 {Material::boots, 270},
                                                 {Material::hair, 300}}};

enum class Animation : std::uint8_t {
    idle,
    walk,
    run,
    ready,
    hold,
    signal,
    celebrate,
    despair,
    kick,
    header,
    tackle,
    throw_in,
    slide,
    fall,
    dive,
};

enum class Layers : std::uint8_t {
    body_and_legs,  ///< Two rows, so that the legs can follow the run while the body follows the aim.
    body,           ///< Goes on top of the legs of idle, walk or run.
    whole,
};

/// Square cells side by side, each centred on the player's position, facing right.
struct AnimationSheet {
    std::string_view name;
    int frames;
    int cell;
    Layers layers;

    [[nodiscard]] std::string file() const { return "figures/" + std::string(name) + ".png"; }
    [[nodiscard]] constexpr gfx::Size size() const {
        return {frames * cell, layers == Layers::body_and_legs ? 2 * cell : cell};
    }
};

/// In the order of Animation.
inline constexpr std::array<AnimationSheet, 15> animation_sheets{{{"idle", 4, 114, Layers::body_and_legs},
                                                                  {"walk", 8, 144, Layers::body_and_legs},
                                                                  {"run", 12, 156, Layers::body_and_legs},
                                                                  {"ready", 2, 132, Layers::body},
                                                                  {"hold", 1, 132, Layers::body},
                                                                  {"signal", 1, 156, Layers::body},
                                                                  {"celebrate", 6, 174, Layers::body},
                                                                  {"despair", 2, 132, Layers::body},
                                                                  {"kick", 5, 180, Layers::whole},
                                                                  {"header", 4, 168, Layers::whole},
                                                                  {"tackle", 4, 192, Layers::whole},
                                                                  {"throw-in", 4, 156, Layers::whole},
                                                                  {"slide", 6, 192, Layers::whole},
                                                                  {"fall", 6, 228, Layers::whole},
                                                                  {"dive", 6, 216, Layers::whole}}};

constexpr const AnimationSheet& sheet_of(Animation animation) {
    return animation_sheets[static_cast<int>(animation)];
}

/// A grid of equal cells.
struct GridSheet {
    std::string_view file;
    int columns;
    int rows;
    gfx::Size cell;

    [[nodiscard]] constexpr gfx::Size size() const { return {columns * cell.width, rows * cell.height}; }
};

/// A column for each hair style, and a row for each tilt.
enum class Tilt : std::uint8_t { level, face_up, face_down };
inline constexpr GridSheet head_sheet{"figures/heads.png", 8, 3, {72, 72}};

/// The shirt numbers from 1 up, with their tops to the right.
inline constexpr GridSheet number_sheet{"figures/numbers.png", 11, 1, {24, 30}};

/// The shadows of standing figures in a light that shines up the sheet from 45 degrees. The columns are the
/// run cycle, then the stances. The rows turn from facing up the sheet, by way of right, to facing down it.
enum class Stance : std::uint8_t { still = 12, arms_up, kicking };
inline constexpr GridSheet silhouette_sheet{"figures/silhouettes.png", 15, 5, {54, 80}};
inline constexpr float silhouette_pixels_per_metre = 12;
inline constexpr int silhouette_ground_row = 58;

/// A column for each pose, and a row for each of a few heads.
enum class FanPose : std::uint8_t { seated, folded, scarf, cheering, waving, photographer };
inline constexpr GridSheet fan_sheet{"stadium/fans.png", 6, 3, {90, 90}};

/// One wave of the cloth, which is tied at the middle of the cell's left edge.
inline constexpr GridSheet flag_sheet{"stadium/flag.png", 8, 1, {96, 72}};

/// Wrapping grey detail for the grass.
inline constexpr GridSheet grass_sheet{"stadium/grass.png", 1, 1, {288, 288}};

/// The streets round the stadium, which stands on a plaza of one colour in the middle.
inline constexpr GridSheet town_sheet{"stadium/town.png", 1, 1, {512, 512}};
inline constexpr gfx::Size town_plaza{184, 150};
inline constexpr gfx::Rgb plaza_colour{150, 146, 142};
inline constexpr gfx::Rgb countryside_colour{44, 92, 48};

}  // namespace rotofoot::view
