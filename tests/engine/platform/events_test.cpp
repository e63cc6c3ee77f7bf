#include "engine/platform/events.hpp"

#include <cstring>
#include <optional>

#include "engine/platform/window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/virtual_pad.hpp"

using namespace rotofoot;
using input::Button;

namespace {

struct Desktop {
    platform::Window window{{.framebuffer = {320, 200}}, 2};
    platform::Events events{window};
    input::State state;

    Desktop() { frame(); }
    void frame() {
        begin_frame(state, 0);
        events.poll(state);
    }
    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        frame();
    }
    void change_window(Uint8 change) { send({.window = {.type = SDL_WINDOWEVENT, .event = change}}); }
};

}  // namespace

TEST_CASE("a repeating key does not toggle again") {
    Desktop desktop;
    desktop.send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Q}}});
    CHECK(desktop.state.pressed(Button::q));
    desktop.change_window(SDL_WINDOWEVENT_FOCUS_LOST);
    desktop.send({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_Q}}});
    CHECK_FALSE(desktop.state.pressed(Button::q));
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("our key numbers are SDL's scancodes") {
    for (const auto& [button, scancode] : {std::pair{Button::z, SDL_SCANCODE_Z},
                                           {Button::equals, SDL_SCANCODE_EQUALS},
                                           {Button::f3, SDL_SCANCODE_F3},
                                           {Button::f12, SDL_SCANCODE_F12},
                                           {Button::up, SDL_SCANCODE_UP},
                                           {Button::right_alt, SDL_SCANCODE_RALT},
                                           {Button::left_alt, SDL_SCANCODE_LALT},
                                           {*input::button_named("Keypad 0"), SDL_SCANCODE_KP_0},
                                           {*input::button_named("Menu"), SDL_SCANCODE_APPLICATION}}) {
        CHECK(static_cast<int>(button) == scancode);
    }
}

TEST_CASE("losing focus releases a held mouse button") {
    Desktop desktop;
    desktop.send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 101, .y = 41}});
    CHECK(desktop.state.held(Button::mouse_left));
    CHECK(desktop.state.pointer == glm::vec2{50.75F, 20.75F});
    desktop.change_window(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(desktop.state.interrupted);
    CHECK_FALSE(desktop.state.held(Button::mouse_left));
}

TEST_CASE("a new window is not hidden, and a minimised one is until it is restored") {
    Desktop desktop;
    CHECK_FALSE(desktop.events.hidden());
    CHECK_FALSE(desktop.state.interrupted);
    desktop.change_window(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(desktop.events.hidden());
    CHECK(desktop.state.interrupted);
    desktop.change_window(SDL_WINDOWEVENT_RESTORED);
    CHECK_FALSE(desktop.events.hidden());
}

TEST_CASE("a window is no larger than the display unless a scale is asked for") {
    const platform::Window window({.framebuffer = {1920, 1080}}, 0);
    SDL_Rect display;
    REQUIRE(SDL_GetDisplayUsableBounds(0, &display) == 0);
    REQUIRE(display.w < 1920);
    CHECK(window.framebuffer_point({display.w, 0}).x >= 1920);
}

TEST_CASE("the window follows a change of resolution, so that the picture still fills it") {
    Desktop desktop;
    desktop.window.set_mode({.framebuffer = {480, 270}});
    desktop.frame();
    CHECK(desktop.window.framebuffer_point({0, 0}) == glm::vec2{0.5F, 0.5F});
}

TEST_CASE("a new texture is made when the render device is reset") {
    Desktop desktop;
    const platform::LockedPixels old = desktop.window.lock();
    std::memset(old.first_row, 0x80, old.pitch);
    desktop.window.present();
    desktop.send({.type = SDL_RENDER_DEVICE_RESET});
    CHECK(desktop.state.touched);
    const auto [first_row, pitch] = desktop.window.lock();
    REQUIRE(pitch >= 320 * 4);
    CHECK(*static_cast<const std::uint8_t*>(first_row) != 0x80);
    desktop.window.present();
}

TEST_CASE("a gamepad that is plugged back in returns to its place") {
    Desktop desktop;
    desktop.events.start_gamepads();
    std::optional<test::VirtualPad> first(std::in_place);
    const test::VirtualPad second;
    desktop.frame();
    REQUIRE(desktop.state.pads[1].connected);

    first.reset();
    desktop.frame();
    CHECK(desktop.state.unplugged_pad == 0);
    CHECK_FALSE(desktop.state.pads[0].connected);

    first.emplace();
    desktop.frame();
    first->button(SDL_CONTROLLER_BUTTON_A, true);
    second.axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    second.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    desktop.frame();
    CHECK(desktop.state.pads[0].buttons.pressed(Button::pad_a));
    CHECK(desktop.state.pads[1].left_stick.x == Approx(1));
    CHECK(desktop.state.pads[1].buttons.held(Button::pad_right_trigger));
    CHECK_FALSE(desktop.state.pads[2].connected);
}

TEST_CASE("a fifth gamepad gets the first place that comes free") {
    Desktop desktop;
    desktop.events.start_gamepads();
    std::array<std::optional<test::VirtualPad>, input::max_pads + 1> pads;
    for (auto& pad : pads) pad.emplace();
    desktop.frame();
    pads[2].reset();
    desktop.frame();
    pads.back()->button(SDL_CONTROLLER_BUTTON_A, true);
    desktop.frame();
    CHECK(desktop.state.pads[2].buttons.pressed(Button::pad_a));
}
