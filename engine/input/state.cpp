#include "engine/input/state.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace rotofoot::input {
namespace {

constexpr float repeat_delay = 0.38F;
constexpr float repeat_interval = 0.08F;

bool on_any_device(const State& state, bool (Buttons::*test)(Button) const, Button button) {
    if (!is_on_pad(button)) return (state.desk.*test)(button);
    return std::ranges::any_of(state.pads, [&](const Pad& pad) { return (pad.buttons.*test)(button); });
}

}  // namespace

void Buttons::set(Button button, bool down) {
    if (button == Button::none) return;
    if (down && !held(button)) {
        pressed_.set(static_cast<int>(button));
        newest_ = button;
        until_repeat_ = repeat_delay;
        repeating_ = false;
    }
    held_.set(static_cast<int>(button), down);
    repeating_ = repeating_ && held(newest_);
}

void Buttons::begin_frame(float seconds) {
    pressed_.reset();
    until_repeat_ -= seconds;
    repeating_ = held(newest_) && until_repeat_ <= 0;
    if (repeating_) until_repeat_ = repeat_interval;
}

void Buttons::consume(Button button) {
    pressed_.reset(static_cast<int>(button));
    if (newest_ == button) newest_ = Button::none;
}

bool State::held(Button button) const {
    return on_any_device(*this, &Buttons::held, button);
}

bool State::pressed(Button button) const {
    return on_any_device(*this, &Buttons::pressed, button);
}

bool State::stepped(Button button) const {
    return on_any_device(*this, &Buttons::stepped, button);
}

void begin_frame(State& state, float seconds) {
    state.desk.begin_frame(seconds);
    for (Pad& pad : state.pads) pad.buttons.begin_frame(seconds);
    state.pointer_motion = {};
    state.wheel = 0;
    state.dropped_file.clear();
    state.pointer_moved = state.interrupted = state.touched = false;
    state.unplugged_pad = -1;
}

void interrupt(State& state) {
    state.desk = {};
    for (Pad& pad : state.pads) pad = {.connected = pad.connected};
    state.interrupted = true;
}

void set_from_axis(Buttons& buttons, Button button, float push) {
    buttons.set(button, push > (buttons.held(button) ? 0.35F : 0.55F));
}

glm::vec2 outside_dead_zone(glm::vec2 stick, float dead_zone) {
    const float length = glm::length(stick);
    if (length <= dead_zone) return {};
    // Many sticks stop a little short of the rim.
    constexpr float full_push = 0.95F;
    return stick / length * std::min((length - dead_zone) / (full_push - dead_zone), 1.0F);
}

}  // namespace rotofoot::input
