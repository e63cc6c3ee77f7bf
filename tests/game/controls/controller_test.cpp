#include "game/controls/controller.hpp"

#include <glm/geometric.hpp>

#include "engine/input/state.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using controls::Scheme;
using input::Button;

namespace {

struct Person {
    controls::Controller controller{.any_device = true};
    input::State input;
    controls::Situation situation{.position = {15, 6}, .pointer = {3, -4}};

    void frame() {
        observe(controller, input, {}, {});
        begin_frame(input, 1.0F / 60);
    }
    sim::Command tick(int ticks_left = 1) { return take_command(controller, situation, ticks_left); }
    sim::Command frame_and_tick() {
        frame();
        return tick();
    }
    void tap(Button button) {
        input.desk.set(button, true);
        input.desk.set(button, false);
    }
};

}  // namespace

TEST_CASE("a click between ticks waits for the next one, and a double click is two presses") {
    Person person;
    person.tap(Button::mouse_left);
    person.frame();
    person.frame();
    CHECK(person.tick().shoot);
    person.tap(Button::mouse_left);
    CHECK_FALSE(person.frame_and_tick().shoot);
    CHECK(person.tick().shoot);
    CHECK_FALSE(person.tick().shoot);
}

TEST_CASE("the click that started the match does not charge a shot") {
    Person person;
    person.input.desk.set(Button::mouse_left, true);
    begin_frame(person.input, 0);
    CHECK_FALSE(person.frame_and_tick().shoot);
}

TEST_CASE("releasing cancels a charge, and the button must be pressed anew") {
    Person person;
    person.input.desk.set(Button::mouse_left, true);
    REQUIRE(person.frame_and_tick().shoot);
    release(person.controller);
    const sim::Command command = person.frame_and_tick();
    CHECK(command.cancel);
    CHECK_FALSE(command.shoot);
    CHECK_FALSE(person.tick().cancel);
}

TEST_CASE("W A S D and the arrows both move a lone person, no faster on the diagonal") {
    Person person;
    person.input.desk.set(Button::w, true);
    person.input.desk.set(Button::right, true);
    const glm::vec2 move = person.frame_and_tick().move;
    CHECK(glm::length(move) == Approx(1));
    CHECK(move.x == Approx(-move.y));
    CHECK(move.x > 0);
}

TEST_CASE("people who share a keyboard do not move each other") {
    Person person{.controller = {.device = {Scheme::keyboard}}};
    person.input.desk.set(Button::w, true);
    person.input.desk.set(Button::mouse_left, true);
    person.input.desk.set(Button::left, true);
    const sim::Command command = person.frame_and_tick();
    CHECK(command.move == glm::vec2{-1, 0});
    CHECK_FALSE(command.shoot);
}

TEST_CASE("aftertouch is the hand's motion shared between ticks, and scrolling adds none") {
    Person person;
    person.input.pointer_moved = true;
    person.input.pointer_motion = {32, 0};
    person.frame();
    CHECK(person.tick(2).sweep == glm::vec2{1, 0});
    CHECK(person.tick(1).sweep == glm::vec2{1, 0});
    person.situation.pointer = {20, 9};
    const sim::Command scrolled = person.frame_and_tick();
    CHECK(scrolled.aim == glm::vec2{20, 9});
    CHECK(scrolled.sweep == glm::vec2{});
}

TEST_CASE("a gamepad faces the right stick, or the run while that rests") {
    Person person;
    person.input.pads[1] = {.connected = true, .left_stick = {0, 1}, .right_stick = {0.2F, -0.1F}};
    CHECK(glm::normalize(person.frame_and_tick().aim - person.situation.position) == glm::vec2{0, 1});
    person.input.pads[1].right_stick = {-1, 0};
    CHECK(glm::normalize(person.frame_and_tick().aim - person.situation.position) == glm::vec2{-1, 0});
}

TEST_CASE("kicking with the keys aims along the run, until the mouse is moved again") {
    Person person;
    person.input.pointer_moved = true;
    CHECK_FALSE(person.frame_and_tick().rough_aim);

    person.input.desk.set(Button::down, true);
    person.tap(Button::j);
    const sim::Command command = person.frame_and_tick();
    CHECK(command.aim == glm::vec2{15, 18});
    CHECK(command.rough_aim);

    person.input.pointer_moved = true;
    person.input.pointer_motion = {9, 0};
    CHECK(person.frame_and_tick().aim == person.situation.pointer);
}
