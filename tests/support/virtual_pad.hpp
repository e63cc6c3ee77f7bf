#pragma once

#include <SDL.h>

namespace rotofoot::test {

/// One of SDL's virtual gamepads, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX,
                                                               SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
        axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == instance) SDL_JoystickDetachVirtual(index);
        }
    }

    void button(SDL_GameControllerButton which, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_, which, down ? 1 : 0);
    }
    void axis(SDL_GameControllerAxis which, int value) const {
        SDL_JoystickSetVirtualAxis(joystick_, which, static_cast<Sint16>(value));
    }

private:
    SDL_Joystick* joystick_ = nullptr;
};

}  // namespace rotofoot::test
