#pragma once

#include <span>
#include <string>

#include "game/ui/layout.hpp"
#include "game/ui/menu_input.hpp"

namespace rotofoot::ui {

class Painter;

inline constexpr float menu_row_height = 22;

struct MenuRow {
    enum class Kind : std::uint8_t {
        button,   // Chosen. It may show a value, but has no arrows.
        choice,   // Stepped left and right.
        slider,   // The same, with a bar for `level` out of `levels`.
        caption,  // Cannot be selected.
    };
    Kind kind = Kind::button;
    std::string label;
    std::string value;
    std::string help;
    int level = 0;
    int levels = 1;
};

/// A scrolling list of rows.
struct Menu {
    int selected = 0;
    int first_shown = 0;
    float highlight = -1;  // Glides after `selected`.
};

struct MenuEvent {
    enum class Kind : std::uint8_t { none, moved, chosen, stepped, back };
    Kind kind = Kind::none;
    int steps = 0;  // Signed, for `stepped`. The row is the menu's selected one.
};

MenuEvent update_menu(Menu& menu, std::span<const MenuRow> rows, Box area, const MenuInput& input,
                      float seconds);

void draw_menu(const Painter& painter, const Menu& menu, std::span<const MenuRow> rows, Box area);

/// Where a row is, if it is in view.
Box menu_row_box(const Menu& menu, Box area, int row);

}  // namespace rotofoot::ui
