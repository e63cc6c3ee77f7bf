#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/input/button.hpp"

namespace rotofoot::input {
struct Layout;
struct State;
}  // namespace rotofoot::input

namespace rotofoot::controls {

/// A set of controls. `general` keys belong to nobody in particular. The last two work the replay viewer, so
/// they may share buttons with those that play.
enum class Scheme : std::uint8_t { mouse, keyboard, gamepad, general, replay, replay_gamepad };

/// As the settings file names them: the tables [controls.mouse] and so on.
inline constexpr std::array<std::string_view, 6> scheme_keys{"mouse",   "keyboard", "gamepad",
                                                             "general", "replay",   "replay_gamepad"};

// clang-format off
enum class Control : std::uint8_t {
    up, down, left, right, shoot, pass, slide, sprint,
    play, rewind, forward, slower, faster, follow, last_goal, next_goal, turn_left, turn_right, zoom_out, zoom_in,
    menu, pause, magnifier,
    // These work on every screen.
    quality, mute, frame_times, fullscreen, screenshot,
};
// clang-format on

/// One place where a button can be bound.
struct Slot {
    Scheme scheme;
    Control control;
    std::string_view key;  // In the settings file.
    std::string_view label;
    input::Button standard;
};

inline constexpr auto slots = std::to_array<Slot>({
    {Scheme::mouse, Control::up, "up", "Up", input::Button::w},
    {Scheme::mouse, Control::left, "left", "Left", input::Button::a},
    {Scheme::mouse, Control::down, "down", "Down", input::Button::s},
    {Scheme::mouse, Control::right, "right", "Right", input::Button::d},
    {Scheme::mouse, Control::shoot, "shoot", "Shoot, tackle", input::Button::mouse_left},
    {Scheme::mouse, Control::pass, "pass", "Pass, lob, switch", input::Button::mouse_right},
    {Scheme::mouse, Control::slide, "slide", "Slide", input::Button::space},
    {Scheme::mouse, Control::sprint, "sprint", "Sprint", input::Button::left_shift},
    {Scheme::mouse, Control::menu, "menu", "Menu", input::Button::mouse_middle},

    {Scheme::keyboard, Control::up, "up", "Up", input::Button::up},
    {Scheme::keyboard, Control::left, "left", "Left", input::Button::left},
    {Scheme::keyboard, Control::down, "down", "Down", input::Button::down},
    {Scheme::keyboard, Control::right, "right", "Right", input::Button::right},
    {Scheme::keyboard, Control::shoot, "shoot", "Shoot, tackle", input::Button::j},
    {Scheme::keyboard, Control::pass, "pass", "Pass, lob, switch", input::Button::k},
    {Scheme::keyboard, Control::slide, "slide", "Slide", input::Button::l},
    {Scheme::keyboard, Control::sprint, "sprint", "Sprint", input::Button::right_shift},

    // Shoulders for those whose thumbs stay on both sticks, and face buttons for those who use one.
    {Scheme::gamepad, Control::shoot, "shoot", "Shoot, tackle", input::Button::pad_right_trigger},
    {Scheme::gamepad, Control::shoot, "shoot_too", "Shoot, also", input::Button::pad_x},
    {Scheme::gamepad, Control::pass, "pass", "Pass, lob, switch", input::Button::pad_right_bumper},
    {Scheme::gamepad, Control::pass, "pass_too", "Pass, also", input::Button::pad_a},
    {Scheme::gamepad, Control::slide, "slide", "Slide", input::Button::pad_left_bumper},
    {Scheme::gamepad, Control::slide, "slide_too", "Slide, also", input::Button::pad_b},
    {Scheme::gamepad, Control::sprint, "sprint", "Sprint", input::Button::pad_left_trigger},
    {Scheme::gamepad, Control::menu, "menu", "Menu", input::Button::pad_start},
    {Scheme::gamepad, Control::magnifier, "magnifier", "Magnifier", input::Button::pad_back},
    {Scheme::gamepad, Control::quality, "quality", "Nearest or filtered", input::Button::pad_y},

    {Scheme::general, Control::menu, "menu", "Menu", input::Button::escape},
    {Scheme::general, Control::pause, "pause", "Pause", input::Button::p},
    {Scheme::general, Control::magnifier, "magnifier", "Magnifier", input::Button::tab},
    {Scheme::general, Control::quality, "quality", "Nearest or filtered", input::Button::q},
    {Scheme::general, Control::mute, "mute", "Mute", input::Button::m},
    {Scheme::general, Control::frame_times, "frame_times", "Frame times", input::Button::f3},
    {Scheme::general, Control::fullscreen, "fullscreen", "Fullscreen", input::Button::f11},
    {Scheme::general, Control::screenshot, "screenshot", "Screenshot", input::Button::f12},

    {Scheme::replay, Control::play, "play", "Play, pause", input::Button::space},
    {Scheme::replay, Control::rewind, "rewind", "Scrub back", input::Button::left},
    {Scheme::replay, Control::forward, "forward", "Scrub on", input::Button::right},
    {Scheme::replay, Control::slower, "slower", "Slower", input::Button::down},
    {Scheme::replay, Control::faster, "faster", "Faster", input::Button::up},
    {Scheme::replay, Control::follow, "follow", "Follow the ball", input::Button::c},
    {Scheme::replay, Control::last_goal, "last_goal", "Last goal", input::Button::b},
    {Scheme::replay, Control::next_goal, "next_goal", "Next goal", input::Button::n},
    {Scheme::replay, Control::turn_left, "turn_left", "Turn left", input::Button::z},
    {Scheme::replay, Control::turn_right, "turn_right", "Turn right", input::Button::x},
    {Scheme::replay, Control::zoom_out, "zoom_out", "Zoom out", input::Button::f},
    {Scheme::replay, Control::zoom_in, "zoom_in", "Zoom in", input::Button::r},

    {Scheme::replay_gamepad, Control::play, "play", "Play, pause", input::Button::pad_a},
    {Scheme::replay_gamepad, Control::follow, "follow", "Follow the ball", input::Button::pad_x},
    {Scheme::replay_gamepad, Control::last_goal, "last_goal", "Last goal", input::Button::pad_left_bumper},
    {Scheme::replay_gamepad, Control::next_goal, "next_goal", "Next goal", input::Button::pad_right_bumper},
    {Scheme::replay_gamepad, Control::turn_left, "turn_left", "Turn left", input::Button::pad_left_trigger},
    {Scheme::replay_gamepad, Control::turn_right, "turn_right", "Turn right",
     input::Button::pad_right_trigger},
});

constexpr bool is_for_gamepad(const Slot& slot) {
    return slot.scheme == Scheme::gamepad || slot.scheme == Scheme::replay_gamepad;
}

constexpr bool is_for_replays(const Slot& slot) {
    return slot.scheme >= Scheme::replay;
}

struct Bindings {
    /// One for each of `slots`.
    std::array<input::Button, slots.size()> buttons = [] {
        std::array<input::Button, slots.size()> standard{};
        for (std::size_t i = 0; i < slots.size(); ++i) standard[i] = slots[i].standard;
        return standard;
    }();
    /// Whether Q, P and M, while left as they are, go to the keys that type those letters.
    bool follow_layout = true;
    bool operator==(const Bindings&) const = default;
};

/// Why `button` cannot go in `slot`, as the end of a sentence that starts with its name; empty if it can.
std::string_view refusal(const Slot& slot, input::Button button);

/// Two slots that share a button, both in the replay viewer's schemes or both outside them.
std::optional<std::pair<int, int>> find_conflict(const Bindings& bindings);

/// The bindings as they apply on a keyboard with that layout. A replay control whose button is needed for
/// something else in the viewer gets a spare one.
Bindings on_layout(const Bindings& stored, const input::Layout& layout);

/// Puts `button` in a slot. A slot that held it gets this one's old button, so no key does two things and
/// nothing is left unbound. Returns nothing if either slot refuses its new button.
std::optional<Bindings> rebind(const Bindings& stored, const input::Layout& layout, int slot,
                               input::Button button);

/// The first button for a control in a scheme, or `none`.
input::Button button_for(const Bindings& bindings, Scheme scheme, Control control);

/// On any device.
bool pressed(const input::State& input, const Bindings& bindings, Control control);
bool held(const input::State& input, const Bindings& bindings, Control control);

}  // namespace rotofoot::controls
