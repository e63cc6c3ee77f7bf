#include "game/controls/bindings.hpp"

#include <algorithm>

#include "engine/input/layout.hpp"
#include "engine/input/state.hpp"

namespace rotofoot::controls {
namespace {

using input::Button;

bool works_menus(Button button) {
    constexpr std::array menu_buttons{Button::enter,       Button::keypad_enter, Button::escape,
                                      Button::space,       Button::up,           Button::down,
                                      Button::left,        Button::right,        Button::mouse_left,
                                      Button::mouse_right, Button::pad_a,        Button::pad_b};
    return std::ranges::find(menu_buttons, button) != menu_buttons.end();
}

/// A key chosen for its letter, as P is for pause, and not for its place.
bool is_mnemonic(const Bindings& bindings, std::size_t slot) {
    const Button standard = slots[slot].standard;
    return slots[slot].scheme == Scheme::general && standard <= Button::z &&
           bindings.buttons[slot] == standard;
}

bool any_slot(const input::State& input, const Bindings& bindings, Control control,
              bool (input::State::*test)(Button) const) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].control == control && (input.*test)(bindings.buttons[i])) return true;
    }
    return false;
}

}  // namespace

std::string_view refusal(const Slot& slot, Button button) {
    if (input::name_of(button).empty()) return "cannot be bound";
    if (slot.scheme == Scheme::gamepad && !input::is_on_pad(button)) return "is not on a gamepad";
    if (slot.scheme != Scheme::gamepad && input::is_on_pad(button)) return "is not a key or a mouse button";
    if (button >= Button::pad_up && button <= Button::pad_right) return "is kept for moving";
    if (slot.control >= Control::quality && works_menus(button)) return "is kept for menus";
    return {};
}

std::optional<std::pair<int, int>> find_conflict(const Bindings& bindings) {
    for (int second = 0; second < std::ssize(slots); ++second) {
        for (int first = 0; first < second; ++first) {
            if (bindings.buttons[first] == bindings.buttons[second]) return std::pair{first, second};
        }
    }
    return std::nullopt;
}

Bindings on_layout(const Bindings& stored, const input::Layout& layout) {
    if (!stored.follow_layout) return stored;
    Bindings moved = stored;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (!is_mnemonic(stored, i)) continue;
        const Button typed = input::key_with_legend(layout, input::name_of(slots[i].standard));
        if (typed != Button::none) moved.buttons[i] = typed;
    }
    // A letter that lands on a key in use goes back to its US place, which may in turn send another back.
    while (const auto conflict = find_conflict(moved)) {
        const auto [first, second] = *conflict;
        const int intruder = moved.buttons[second] != stored.buttons[second] ? second : first;
        if (moved.buttons[intruder] == stored.buttons[intruder]) break;
        moved.buttons[intruder] = stored.buttons[intruder];
    }
    return moved;
}

std::optional<Bindings> rebind(const Bindings& stored, const input::Layout& layout, int slot, Button button) {
    if (!refusal(slots[slot], button).empty()) return std::nullopt;
    const Bindings before = on_layout(stored, layout);
    Bindings after = before;
    for (std::size_t other = 0; other < slots.size(); ++other) {
        if (before.buttons[other] != button) continue;
        if (!refusal(slots[other], before.buttons[slot]).empty()) return std::nullopt;
        after.buttons[other] = before.buttons[slot];
    }
    after.buttons[slot] = button;
    if (on_layout(after, layout) != after) after.follow_layout = false;
    return after;
}

Button button_for(const Bindings& bindings, Scheme scheme, Control control) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].scheme == scheme && slots[i].control == control) return bindings.buttons[i];
    }
    return Button::none;
}

bool is_general(const Bindings& bindings, Button button) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].scheme == Scheme::general && bindings.buttons[i] == button) return true;
    }
    return false;
}

bool pressed(const input::State& input, const Bindings& bindings, Control control) {
    return any_slot(input, bindings, control, &input::State::pressed);
}

bool held(const input::State& input, const Bindings& bindings, Control control) {
    return any_slot(input, bindings, control, &input::State::held);
}

}  // namespace rotofoot::controls
