#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rotofoot::input {

/// Anything that is pressed. Keys are places on the keyboard, numbered as USB numbers them and named after
/// the US layout; those that no code mentions have a number and a name but no enumerator.
// clang-format off
enum class Button : std::uint16_t {
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    enter = 40, escape, backspace, tab, space, minus, equals,
    f3 = 60, f11 = 68, f12,
    home = 74, page_up, del, end, page_down, right, left, down, up,
    keypad_enter = 88,
    left_shift = 225, left_alt, right_shift = 229, right_alt,

    mouse_left = 256, mouse_middle, mouse_right, mouse_4, mouse_5,

    pad_a = 264, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_stick, pad_right_stick,
    pad_left_bumper, pad_right_bumper, pad_up, pad_down, pad_left, pad_right,
    pad_left_trigger, pad_right_trigger,
    // The left stick pushed well over, for menus.
    stick_up, stick_down, stick_left, stick_right,
};
// clang-format on

inline constexpr int key_count = 256;
inline constexpr int button_count = static_cast<int>(Button::stick_right) + 1;

constexpr bool is_key(Button button) {
    return button < Button::mouse_left;
}
constexpr bool is_on_pad(Button button) {
    return button >= Button::pad_a;
}

/// The button `steps` after `first`.
constexpr Button offset(Button first, int steps) {
    return static_cast<Button>(static_cast<int>(first) + steps);
}

/// The name used in files, such as "W", "Left Shift", "Mouse Left" or "Pad A". Empty when it has none.
std::string_view name_of(Button button);

/// Ignores letter case, spaces and underscores.
std::optional<Button> button_named(std::string_view name);

}  // namespace rotofoot::input
