#pragma once

#include <memory>

#include "engine/input/layout.hpp"
#include "engine/input/state.hpp"

union SDL_Event;

namespace rotofoot::platform {

class Gamepads;
class Window;

/// Turns the window's events into device-neutral input.
class Events {
public:
    explicit Events(Window& window);
    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;
    ~Events();

    /// Looking for gamepads can be slow, so it is left until there is something on screen.
    void start_gamepads();
    void rumble(int pad, float strength);

    /// Adds everything that has happened since the last call to `state`. Never blocks.
    void poll(input::State& state);

    [[nodiscard]] const input::Layout& layout() const { return layout_; }
    /// Minimised, or otherwise not on screen.
    [[nodiscard]] bool hidden() const { return hidden_; }

private:
    void handle(const SDL_Event& event, input::State& state);
    void handle_window(int change, input::State& state);
    void move_pointer(glm::ivec2 window_point, input::State& state);

    Window& window_;
    std::unique_ptr<Gamepads> gamepads_;
    input::Layout layout_;
    glm::ivec2 window_point_{};
    bool pointer_seen_ = false;
    bool shown_once_ = false;
    bool hidden_ = false;
};

}  // namespace rotofoot::platform
