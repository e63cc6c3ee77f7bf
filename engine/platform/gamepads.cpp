#include "engine/platform/gamepads.hpp"

#include <algorithm>

namespace rotofoot::platform {
namespace {

void move_axis(input::Pad& pad, int axis, float value) {
    using enum input::Button;
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX:
            pad.left_stick.x = value;
            set_from_axis(pad.buttons, stick_left, -value);
            set_from_axis(pad.buttons, stick_right, value);
            break;
        case SDL_CONTROLLER_AXIS_LEFTY:
            pad.left_stick.y = value;
            set_from_axis(pad.buttons, stick_up, -value);
            set_from_axis(pad.buttons, stick_down, value);
            break;
        case SDL_CONTROLLER_AXIS_RIGHTX: pad.right_stick.x = value; break;
        case SDL_CONTROLLER_AXIS_RIGHTY: pad.right_stick.y = value; break;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: set_from_axis(pad.buttons, pad_left_trigger, value); break;
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: set_from_axis(pad.buttons, pad_right_trigger, value); break;
        default: break;
    }
}

}  // namespace

int Gamepads::place_of(SDL_JoystickID instance) const {
    for (int place = 0; place < input::max_pads; ++place) {
        if (open_[place] &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(open_[place].get())) == instance) {
            return place;
        }
    }
    return -1;
}

void Gamepads::plug_in(int device_index, input::State& state) {
    const auto free = std::ranges::find_if(open_, [](const auto& pad) { return !pad; });
    if (free == open_.end() || place_of(SDL_JoystickGetDeviceInstanceID(device_index)) >= 0) return;
    free->reset(SDL_GameControllerOpen(device_index));
    state.pads[free - open_.begin()] = {.connected = *free != nullptr};
}

void Gamepads::handle(const SDL_Event& event, input::State& state) {
    if (event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERDEVICEREMOVED) return;
    // ADDED carries a device index; every other event carries an instance id, in the same field.
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(event.cdevice.which, state);
        state.touched = true;
        return;
    }
    const int place = place_of(event.cdevice.which);
    if (place < 0) return;
    input::Pad& pad = state.pads[place];
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        move_axis(pad, event.caxis.axis, value);
        // A resting stick trembles, which must not keep an idle screen awake.
        state.touched = state.touched || std::abs(value) > 0.3F;
        return;
    }
    state.touched = true;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        open_[place].reset();
        pad = {};
        state.unplugged_pad = place;
        // One that found every place taken can now have this one.
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_IsGameController(index) == SDL_TRUE) plug_in(index, state);
        }
    } else if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        pad.buttons.set(offset(input::Button::pad_a, event.cbutton.button),
                        event.type == SDL_CONTROLLERBUTTONDOWN);
    }
}

void Gamepads::rumble(int pad, float strength) {
    if (!open_[pad]) return;
    const auto motor = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * 0xFFFF);
    SDL_GameControllerRumble(open_[pad].get(), motor, motor, static_cast<Uint32>(60 + 240 * strength));
}

}  // namespace rotofoot::platform
