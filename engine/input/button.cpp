#include "engine/input/button.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace rotofoot::input {
namespace {

// clang-format off
constexpr auto main_key_names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Esc", "Backspace", "Tab", "Space", "-", "=", "[", "]", "Backslash", "#", ";", "'", "`",
    ",", ".", "/", "Caps Lock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    "Right", "Left", "Down", "Up", "Num Lock", "Keypad /", "Keypad *", "Keypad -", "Keypad +",
    "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7",
    "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .", "<", "Menu"});
constexpr auto modifier_names = std::to_array<std::string_view>({
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super"});
constexpr auto mouse_names = std::to_array<std::string_view>({
    "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"});
constexpr auto pad_names = std::to_array<std::string_view>({
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Pad LS", "Pad RS", "Pad LB",
    "Pad RB", "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad LT", "Pad RT"});
// clang-format on

constexpr auto button_names = [] {
    std::array<std::string_view, button_count> names{};
    const auto place = [&](Button first, const auto& run) {
        std::copy(run.begin(), run.end(), names.begin() + static_cast<int>(first));
    };
    place(Button::a, main_key_names);
    place(offset(Button::left_shift, -1), modifier_names);
    place(Button::mouse_left, mouse_names);
    place(Button::pad_a, pad_names);
    return names;
}();

std::string folded(std::string_view name) {
    std::string result;
    for (const char letter : name) {
        if (letter == ' ' || letter == '_') continue;
        result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

}  // namespace

std::string_view name_of(Button button) {
    return button_names[static_cast<int>(button)];
}

std::optional<Button> button_named(std::string_view name) {
    const std::string wanted = folded(name);
    if (wanted.empty()) return std::nullopt;
    if (wanted == "escape") return Button::escape;
    if (wanted == "return") return Button::enter;
    for (int code = 0; code < button_count; ++code) {
        if (folded(button_names[code]) == wanted) return static_cast<Button>(code);
    }
    return std::nullopt;
}

}  // namespace rotofoot::input
