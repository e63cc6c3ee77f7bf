#include "game/ui/menu_input.hpp"

#include "engine/input/state.hpp"

namespace rotofoot::ui {

MenuInput read_menu_input(const input::State& input, float scale) {
    using enum input::Button;
    const auto stepped = [&](auto... buttons) { return (input.stepped(buttons) || ...) ? 1 : 0; };
    const auto pressed = [&](auto... buttons) { return (input.pressed(buttons) || ...); };
    return {
        .step = {stepped(right, d, pad_right, stick_right) - stepped(left, a, pad_left, stick_left),
                 stepped(down, s, pad_down, stick_down) - stepped(up, w, pad_up, stick_up)},
        .confirm = pressed(enter, keypad_enter, space, pad_a, pad_start),
        .back = pressed(escape, mouse_right, pad_b),
        .click = pressed(mouse_left),
        .pointer_moved = input.pointer_moved,
        .pointer = input.pointer / scale,
        .wheel = input.wheel,
    };
}

}  // namespace rotofoot::ui
