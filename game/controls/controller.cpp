#include "game/controls/controller.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "engine/input/state.hpp"

namespace rotofoot::controls {
namespace {

using input::Button;
using input::Buttons;

/// Sticks and keys give a direction only, so they aim at a point this many metres away.
constexpr float stick_reach = 12;

bool test_control(const input::State& input, const Bindings& bindings, Device device, Control control,
                  bool (Buttons::*test)(Button) const) {
    const Buttons& buttons = device.scheme == Scheme::gamepad ? input.pads[device.pad].buttons : input.desk;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].scheme == device.scheme && slots[i].control == control &&
            (buttons.*test)(bindings.buttons[i])) {
            return true;
        }
    }
    return false;
}

glm::vec2 at_most_unit(glm::vec2 v) {
    return v / std::max(glm::length(v), 1.0F);
}

bool take(Latch& latch) {
    // A second tap needs a tick of release before it, or it would read as one long hold.
    if (latch.waiting && latch.sent) return latch.sent = false;
    latch.sent = latch.held || latch.waiting;
    latch.waiting = false;
    return latch.sent;
}

}  // namespace

glm::vec2 read_move(const input::State& input, const Bindings& bindings, Device device, float dead_zone) {
    if (device.scheme == Scheme::gamepad) {
        const input::Pad& pad = input.pads[device.pad];
        const auto down = [&](Button button) { return pad.buttons.held(button) ? 1 : 0; };
        const glm::vec2 cross{down(Button::pad_right) - down(Button::pad_left),
                              down(Button::pad_down) - down(Button::pad_up)};
        return at_most_unit(cross + input::outside_dead_zone(pad.left_stick, dead_zone));
    }
    const auto down = [&](Control control) {
        const Button button = button_for(bindings, device.scheme, control);
        return input.desk.held(button) || input.desk.pressed(button) ? 1 : 0;
    };
    return at_most_unit(
        {down(Control::right) - down(Control::left), down(Control::down) - down(Control::up)});
}

void note_latest_device(Controller& controller, const input::State& input, const Bindings& bindings,
                        float dead_zone) {
    // A nudged desk must not steal the aim from someone playing with something else.
    constexpr float deliberate_motion = 3;
    if (input.pointer_moved &&
        (!controller.pointer_known || glm::length(input.pointer_motion) > deliberate_motion)) {
        controller.device = {Scheme::mouse};
    }
    controller.pointer_known = controller.pointer_known || input.pointer_moved;
    if (controller.device.scheme == Scheme::gamepad && input.desk.newest_press() != Button::none) {
        controller.device = {Scheme::mouse};
    }
    // Moving by W A S D or the arrows says nothing about how someone wants to aim; kicking does.
    for (const Device device : all_devices) {
        const bool pad_used = device.scheme == Scheme::gamepad &&
                              (input.pads[device.pad].buttons.newest_press() != Button::none ||
                               read_move(input, bindings, device, dead_zone) != glm::vec2{});
        if (pad_used || test_control(input, bindings, device, Control::shoot, &Buttons::pressed) ||
            test_control(input, bindings, device, Control::pass, &Buttons::pressed)) {
            controller.device = device;
        }
    }
}

bool aims_with_pointer(const Controller& controller) {
    return controller.device.scheme == Scheme::mouse && controller.pointer_known;
}

void observe(Controller& controller, const input::State& input, const Bindings& bindings,
             Sensitivity sensitivity) {
    if (controller.any_device) note_latest_device(controller, input, bindings, sensitivity.dead_zone);
    controller.pointer_known = controller.pointer_known || input.pointer_moved;
    const auto owned = [&](Device device) { return controller.any_device || device == controller.device; };
    const auto anywhere = [&](Control control, bool (Buttons::*test)(Button) const) {
        return std::ranges::any_of(all_devices, [&](Device device) {
            return owned(device) && test_control(input, bindings, device, control, test);
        });
    };
    for (const auto& [latch, control] : {std::pair{&controller.shoot, Control::shoot},
                                         {&controller.pass, Control::pass},
                                         {&controller.slide, Control::slide}}) {
        const bool pressed = anywhere(control, &Buttons::pressed);
        latch->waiting = latch->waiting || pressed;
        latch->held = (latch->held || pressed) && anywhere(control, &Buttons::held);
    }
    controller.sprint = anywhere(Control::sprint, &Buttons::held);

    glm::vec2 move{};
    for (const Device device : all_devices) {
        if (owned(device)) move += read_move(input, bindings, device, sensitivity.dead_zone);
    }
    controller.move = at_most_unit(move);
    controller.stick_aim =
        controller.device.scheme == Scheme::gamepad
            ? input::outside_dead_zone(input.pads[controller.device.pad].right_stick, sensitivity.dead_zone)
            : glm::vec2{};

    const glm::vec2 pointing = controller.stick_aim != glm::vec2{} ? controller.stick_aim : controller.move;
    const glm::vec2 heading = pointing != glm::vec2{} ? glm::normalize(pointing) : pointing;
    if (aims_with_pointer(controller)) {
        // The hand's own motion on screen, so that a scrolling pitch bends nothing.
        controller.sweep += input.pointer_motion / sensitivity.pixels_per_metre;
    } else if (heading != glm::vec2{} && controller.heading != glm::vec2{}) {
        controller.sweep += (heading - controller.heading) * stick_reach;
    }
    controller.heading = heading;
}

sim::Command take_command(Controller& controller, const Situation& situation, int ticks_left) {
    sim::Command command{.move = controller.move,
                         .aim = situation.pointer,
                         .sweep = controller.sweep / static_cast<float>(ticks_left),
                         .shoot = take(controller.shoot),
                         .pass = take(controller.pass),
                         .slide = take(controller.slide),
                         .sprint = controller.sprint,
                         .cancel = std::exchange(controller.cancel, false)};
    controller.sweep -= command.sweep;
    if (aims_with_pointer(controller)) return command;

    const glm::vec2 direction = controller.heading != glm::vec2{} ? controller.heading : situation.facing;
    command.aim = situation.position + direction * stick_reach;
    command.rough_aim = true;
    return command;
}

void release(Controller& controller) {
    controller = {.device = controller.device,
                  .any_device = controller.any_device,
                  .pointer_known = controller.pointer_known,
                  .cancel = true};
}

}  // namespace rotofoot::controls
