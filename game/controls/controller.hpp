#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "game/controls/bindings.hpp"
#include "game/sim/command.hpp"

namespace rotofoot::controls {

/// What one person holds.
struct Device {
    Scheme scheme = Scheme::mouse;
    int pad = 0;  // Which one, for the gamepad scheme.
    bool operator==(const Device&) const = default;
};

inline constexpr std::array<Device, 6> all_devices{{{Scheme::mouse},
                                                    {Scheme::keyboard},
                                                    {Scheme::gamepad, 0},
                                                    {Scheme::gamepad, 1},
                                                    {Scheme::gamepad, 2},
                                                    {Scheme::gamepad, 3}}};

/// Keeps a press until a tick takes it, so no tap is lost at any frame rate.
struct Latch {
    bool held = false;
    bool waiting = false;
    bool sent = false;
};

/// Turns one person's input into commands.
struct Controller {
    Device device;
    /// A person playing alone may use anything, and `device` follows what they touched last.
    bool any_device = false;
    /// False until the mouse has moved, since an untouched pointer says nothing about where to face.
    bool pointer_known = false;
    glm::vec2 move{};
    glm::vec2 stick_aim{};  // Zero while the right stick rests.
    glm::vec2 heading{};    // Where a stick or the keys last pointed; zero while they rest.
    glm::vec2 sweep{};      // Not yet given to a tick, in metres.
    Latch shoot, pass, slide;
    bool sprint = false;
    bool cancel = false;
};

/// Where the person's player is, in metres.
struct Situation {
    glm::vec2 position{};
    glm::vec2 facing{1, 0};
    glm::vec2 pointer{};  // The point of the pitch under the mouse.
};

struct Sensitivity {
    float dead_zone = 0.25F;
    float pixels_per_metre = 16;
};

/// Call once a frame. A button that was already down, such as the click that began the match, is ignored.
void observe(Controller& controller, const input::State& input, const Bindings& bindings,
             Sensitivity sensitivity);

/// Call once a tick. `ticks_left` counts this tick and those still to run in the frame.
sim::Command take_command(Controller& controller, const Situation& situation, int ticks_left);

/// Lets go of everything, and drops a charging kick without taking it.
void release(Controller& controller);

/// The part of `observe` that makes `device` follow what was touched last.
void note_latest_device(Controller& controller, const input::State& input, const Bindings& bindings,
                        float dead_zone);

bool aims_with_pointer(const Controller& controller);

/// How far a device's movement controls are pushed, length 0 to 1.
glm::vec2 read_move(const input::State& input, const Bindings& bindings, Device device, float dead_zone);

}  // namespace rotofoot::controls
