#pragma once

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <string>

#include "engine/input/button.hpp"

namespace rotofoot::input {

inline constexpr int max_pads = 4;

/// The buttons of one device. A press stays visible for a whole frame, however short the tap was.
class Buttons {
public:
    void set(Button button, bool down);
    /// Forgets last frame's presses, and repeats the newest button if it has been held long enough.
    void begin_frame(float seconds);
    /// Hides a press from whatever looks later in this frame.
    void consume(Button button);

    [[nodiscard]] bool held(Button button) const { return held_[static_cast<int>(button)]; }
    [[nodiscard]] bool pressed(Button button) const { return pressed_[static_cast<int>(button)]; }
    /// Pressed, or repeating as a held key does in a menu.
    [[nodiscard]] bool stepped(Button button) const {
        return pressed(button) || (repeating_ && button == newest_);
    }
    /// The last button pressed in this frame, or `none`.
    [[nodiscard]] Button newest_press() const { return pressed(newest_) ? newest_ : Button::none; }
    [[nodiscard]] bool any_held() const { return held_.any(); }

private:
    std::bitset<button_count> held_;
    std::bitset<button_count> pressed_;
    Button newest_ = Button::none;
    float until_repeat_ = 0;
    bool repeating_ = false;
};

struct Pad {
    bool connected = false;
    Buttons buttons;
    glm::vec2 left_stick{};  // -1 to 1, y down, before any dead zone.
    glm::vec2 right_stick{};
};

/// Everything people did up to this frame.
struct State {
    Buttons desk;  // The keyboard and the mouse.
    std::array<Pad, max_pads> pads;
    glm::vec2 pointer{};         // Framebuffer pixels; outside it over the letterbox bars.
    glm::vec2 pointer_motion{};  // In this frame.
    int wheel = 0;               // Notches away from the person in this frame.
    std::string dropped_file;    // UTF-8; empty unless a file was dropped on the window in this frame.
    bool pointer_moved = false;
    bool interrupted = false;  // In this frame the window lost focus or was hidden.
    int unplugged_pad = -1;    // The pad that was unplugged in this frame.
    bool touched = false;      // Anything at all happened in this frame.
    bool quit = false;

    /// On whichever device has that button.
    [[nodiscard]] bool held(Button button) const;
    [[nodiscard]] bool pressed(Button button) const;
    [[nodiscard]] bool stepped(Button button) const;
};

void begin_frame(State& state, float seconds);

/// Lets go of everything, for when the window will not hear of releases.
void interrupt(State& state);

/// Presses or releases a button that stands for an axis, with a gap so that a trembling hand presses once.
void set_from_axis(Buttons& buttons, Button button, float push);

/// Zero inside a round dead zone, then rising smoothly to length 1.
glm::vec2 outside_dead_zone(glm::vec2 stick, float dead_zone);

}  // namespace rotofoot::input
