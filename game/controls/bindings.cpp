#include "game/controls/bindings.hpp"

#include <algorithm>

#include "engine/input/layout.hpp"
#include "engine/input/state.hpp"

namespace rotofoot::controls {
namespace {

using input::Button;

bool clicks_or_leaves(Button button) {
    return button == Button::mouse_left || button == Button::mouse_right || button == Button::escape ||
           button == Button::pad_b;
}

bool works_menus(Button button) {
    constexpr std::array menu_buttons{Button::enter, Button::keypad_enter, Button::space, Button::up,
                                      Button::down,  Button::left,         Button::right, Button::pad_a};
    return clicks_or_leaves(button) || std::ranges::find(menu_buttons, button) != menu_buttons.end();
}

/// A key chosen for its letter, as P is for pause, and not for its place.
bool is_mnemonic(const Bindings& bindings, std::size_t slot) {
    const Button standard = slots[slot].standard;
    return slots[slot].scheme == Scheme::general && standard <= Button::z &&
           bindings.buttons[slot] == standard;
}

bool are_rivals(std::size_t one, std::size_t other) {
    return is_for_replays(slots[one]) == is_for_replays(slots[other]);
}

/// Whether `button` pans the replay viewer's camera, or is one that works there as it does in a match.
bool is_needed_in_replays(const Bindings& bindings, Button button) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const bool pans = slots[i].scheme == Scheme::mouse && slots[i].control <= Control::right;
        if (bindings.buttons[i] == button && (pans || slots[i].control >= Control::menu)) return true;
    }
    return false;
}

Button spare_for(const Bindings& bindings, const Slot& slot) {
    const auto is_spare = [&](Button button) {
        for (std::size_t i = 0; i < slots.size(); ++i) {
            if (is_for_replays(slots[i]) && bindings.buttons[i] == button) return false;
        }
        return refusal(slot, button).empty() && !is_needed_in_replays(bindings, button);
    };
    // Those nearest the standard keys come first.
    for (const Button key : {Button::v, Button::t, Button::g, Button::e}) {
        if (is_spare(key)) return key;
    }
    for (int number = 0; number < input::button_count; ++number) {
        if (is_spare(static_cast<Button>(number))) return static_cast<Button>(number);
    }
    return Button::none;
}

Bindings with_letters_in_place(const Bindings& stored, const input::Layout& layout) {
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
    if (is_for_gamepad(slot) && !input::is_on_pad(button)) return "is not on a gamepad";
    if (!is_for_gamepad(slot) && input::is_on_pad(button)) return "is not a key or a mouse button";
    if (button >= Button::pad_up && button <= Button::pad_right) return "is kept for moving";
    if (slot.control >= Control::quality && works_menus(button)) return "is kept for menus";
    if (is_for_replays(slot) && clicks_or_leaves(button)) return "is kept for menus";
    return {};
}

std::optional<std::pair<int, int>> find_conflict(const Bindings& bindings) {
    for (int second = 0; second < std::ssize(slots); ++second) {
        for (int first = 0; first < second; ++first) {
            if (are_rivals(first, second) && bindings.buttons[first] == bindings.buttons[second])
                return std::pair{first, second};
        }
    }
    return std::nullopt;
}

Bindings on_layout(const Bindings& stored, const input::Layout& layout) {
    Bindings moved = with_letters_in_place(stored, layout);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (is_for_replays(slots[i]) && is_needed_in_replays(moved, moved.buttons[i]))
            moved.buttons[i] = spare_for(moved, slots[i]);
    }
    return moved;
}

std::optional<Bindings> rebind(const Bindings& stored, const input::Layout& layout, int slot, Button button) {
    const Bindings before = on_layout(stored, layout);
    if (!refusal(slots[slot], button).empty()) return std::nullopt;
    if (is_for_replays(slots[slot]) && is_needed_in_replays(before, button)) return std::nullopt;

    // `changed` differs from what is stored only where it must. `pinned` holds each rival where it is now.
    Bindings changed = stored;
    Bindings pinned = stored;
    for (std::size_t other = 0; other < slots.size(); ++other) {
        if (!are_rivals(slot, other)) continue;
        pinned.buttons[other] = before.buttons[other];
        if (before.buttons[other] != button) continue;
        if (!refusal(slots[other], before.buttons[slot]).empty()) return std::nullopt;
        changed.buttons[other] = pinned.buttons[other] = before.buttons[slot];
    }
    changed.buttons[slot] = pinned.buttons[slot] = button;
    for (const Bindings& candidate : {changed, pinned}) {
        const Bindings applied = on_layout(candidate, layout);
        bool as_asked = !find_conflict(candidate);
        for (std::size_t i = 0; i < slots.size(); ++i)
            as_asked = as_asked && (!are_rivals(slot, i) || applied.buttons[i] == pinned.buttons[i]);
        if (as_asked) return candidate;
    }
    pinned.follow_layout = false;
    return pinned;
}

Button button_for(const Bindings& bindings, Scheme scheme, Control control) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].scheme == scheme && slots[i].control == control) return bindings.buttons[i];
    }
    return Button::none;
}

bool pressed(const input::State& input, const Bindings& bindings, Control control) {
    return any_slot(input, bindings, control, &input::State::pressed);
}

bool held(const input::State& input, const Bindings& bindings, Control control) {
    return any_slot(input, bindings, control, &input::State::held);
}

}  // namespace rotofoot::controls
