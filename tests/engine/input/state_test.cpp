#include "engine/input/state.hpp"

#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"

using namespace rotofoot::input;

TEST_CASE("a tap shorter than a frame is still a press, once") {
    State state;
    state.desk.set(Button::q, true);
    state.desk.set(Button::q, false);
    CHECK(state.pressed(Button::q));
    CHECK_FALSE(state.held(Button::q));
    begin_frame(state, 0.016F);
    CHECK_FALSE(state.pressed(Button::q));
}

TEST_CASE("a held button steps again after a delay but is never pressed again") {
    State state;
    state.pads[2].buttons.set(Button::pad_down, true);
    int early = 0;
    int late = 0;
    for (int frame = 0; frame < 60; ++frame) {
        begin_frame(state, 1.0F / 60);
        state.pads[2].buttons.set(Button::pad_down, true);
        CHECK_FALSE(state.pressed(Button::pad_down));
        (frame < 15 ? early : late) += state.stepped(Button::pad_down) ? 1 : 0;
    }
    CHECK(early == 0);
    CHECK(late >= 6);
    CHECK(late <= 9);
}

TEST_CASE("an interruption lets go of everything and keeps the pads plugged in") {
    State state;
    state.desk.set(Button::mouse_left, true);
    state.pads[0] = {.connected = true, .left_stick = {1, 0}};
    interrupt(state);
    CHECK_FALSE(state.held(Button::mouse_left));
    CHECK(state.pads[0].connected);
    CHECK(state.pads[0].left_stick == glm::vec2{});
}

TEST_CASE("a trembling trigger presses once") {
    Buttons buttons;
    int presses = 0;
    for (const float push : {0.5F, 0.6F, 0.5F, 0.6F, 0.45F, 0.7F}) {
        buttons.begin_frame(0);
        set_from_axis(buttons, Button::pad_left_trigger, push);
        presses += buttons.pressed(Button::pad_left_trigger) ? 1 : 0;
    }
    CHECK(presses == 1);
}

TEST_CASE("the dead zone is round and keeps the direction") {
    CHECK(outside_dead_zone({0.17F, 0.17F}, 0.25F) == glm::vec2{});
    const glm::vec2 slight = outside_dead_zone({0.3F, 0.1F}, 0.25F);
    CHECK(slight.x / slight.y == Approx(3));
    CHECK(glm::length(slight) < 0.15F);
    CHECK(glm::length(outside_dead_zone({1, 1}, 0.25F)) == Approx(1));
}

TEST_CASE("every button's name leads back to it, however it is typed") {
    for (int code = 0; code < button_count; ++code) {
        const auto button = static_cast<Button>(code);
        if (!name_of(button).empty()) CHECK(button_named(name_of(button)) == button);
    }
    CHECK(button_named("left_shift") == Button::left_shift);
    CHECK(button_named("MOUSE LEFT") == Button::mouse_left);
    CHECK(button_named("escape") == Button::escape);
    CHECK(button_named("Pad RT") == Button::pad_right_trigger);
    CHECK(button_named("keypad enter") == Button::keypad_enter);
    CHECK_FALSE(button_named(""));
    CHECK_FALSE(button_named("Shoot"));
}
