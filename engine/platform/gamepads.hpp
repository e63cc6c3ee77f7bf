#pragma once

#include <array>

#include "engine/input/state.hpp"
#include "engine/platform/sdl_handles.hpp"

namespace rotofoot::platform {

/// The open gamepads. Each takes the first free place in `input::State::pads`, so one that is plugged back
/// in returns to its owner.
class Gamepads {
public:
    /// Ignores events that are not about gamepads.
    void handle(const SDL_Event& event, input::State& state);
    void rumble(int pad, float strength);

private:
    void plug_in(int device_index, input::State& state);
    [[nodiscard]] int place_of(SDL_JoystickID instance) const;

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::array<Handle<SDL_GameController, SDL_GameControllerClose>, input::max_pads> open_;
};

}  // namespace rotofoot::platform
