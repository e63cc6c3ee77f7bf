#include "tests/game/app/visitor.hpp"

#include "game/app/launch.hpp"
#include "game/screens/menus/menu_screen.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::test {
namespace {

constexpr int list_middle = 200;

screens::Game launch_in(const std::filesystem::path& home, std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), {"rotofoot", "--seed", "3", "--resolution", "320x200"});
    return app::launch(std::get<app::Options>(app::parse_command_line(arguments)), home);
}

void send(SDL_Event event) {
    SDL_PushEvent(&event);
}

}  // namespace

Visitor::Visitor(Hand hand, const std::filesystem::path& home, std::vector<const char*> arguments)
    : hand_(hand), game_(launch_in(home, std::move(arguments))) {
    frame();
    if (hand == Hand::gamepad) pad_.emplace();
    frame();
}

void Visitor::frame(float seconds) {
    running_ = desktop_.frame(seconds);
}

void Visitor::wait(float seconds) {
    input::State resting;
    resting.pads[0].connected = pad_.has_value();
    for (int step = 0; static_cast<float>(step) < seconds * 10; ++step) {
        sound::Cues cues;
        advance(game_, resting, 0.1F, cues);
    }
}

void Visitor::wait_for(std::string_view wanted, float most_seconds) {
    for (int step = 0; static_cast<float>(step) < most_seconds * 10 && title() != wanted; ++step) wait(0.1F);
    REQUIRE(title() == wanted);
    frame();
}

std::string Visitor::title() const {
    return std::string(game_.screens.back()->title());
}

void Visitor::hold(SDL_Scancode key, bool down) {
    send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}});
}

void Visitor::press(SDL_Scancode key) {
    hold(key, true);
    hold(key, false);
    frame();
}

void Visitor::point_at(int y) {
    pointer_y_ = y;
    send({.motion = {.type = SDL_MOUSEMOTION, .x = list_middle, .y = y}});
    frame();
}

void Visitor::click(Uint8 button) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        send({.button = {.type = type, .button = button, .x = list_middle, .y = pointer_y_}});
    }
    frame();
}

void Visitor::tap(SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
        pad_->button(button, down);
        if (running_) frame();
    }
}

void Visitor::drop(const std::filesystem::path& file) {
    pass_queue({.dropped_file = file.string()});
}

/// SDLs differ over who owns a pushed drop's text, and newer ones lose a pushed wheel's notches.
void Visitor::pass_queue(input::State input) {
    sound::Cues cues;
    advance(game_, input, 0, cues);
    frame();
}

void Visitor::act(SDL_Scancode key, Uint8 mouse_button, SDL_GameControllerButton pad_button) {
    switch (hand_) {
        case Hand::keyboard: return press(key);
        case Hand::mouse: return click(mouse_button);
        case Hand::gamepad: return tap(pad_button);
    }
}

void Visitor::confirm() {
    act(SDL_SCANCODE_RETURN, SDL_BUTTON_LEFT, SDL_CONTROLLER_BUTTON_A);
}

void Visitor::back() {
    act(SDL_SCANCODE_ESCAPE, SDL_BUTTON_RIGHT, SDL_CONTROLLER_BUTTON_B);
}

void Visitor::open_menu() {
    act(SDL_SCANCODE_ESCAPE, SDL_BUTTON_MIDDLE, SDL_CONTROLLER_BUTTON_START);
}

bool Visitor::has_selected(std::string_view label) {
    auto* menu = dynamic_cast<screens::MenuScreen*>(game_.screens.back().get());
    REQUIRE(menu != nullptr);
    return menu->selected_row(session()).label.starts_with(label);
}

void Visitor::click_row(std::string_view label) {
    // The pointer is on the row once the selection has moved to it, so each screenful is swept both ways.
    pass_queue({.wheel = 80});
    bool was_selected = true;
    for (int screenful = 0; screenful < 12; ++screenful) {
        for (int step = -16; step <= 16; ++step) {
            point_at(30 + 10 * std::abs(step));
            if (!std::exchange(was_selected, has_selected(label)) && was_selected) return confirm();
        }
        pass_queue({.wheel = -5});
    }
    // The selection never moves in a menu of one row, but clicks that miss it do nothing.
    REQUIRE(has_selected(label));
    for (const std::string before = title(); title() == before && pointer_y_ > 0; confirm())
        point_at(pointer_y_ - 10);
}

void Visitor::choose(std::string_view label) {
    CAPTURE(title(), label);
    wait(1);
    if (hand_ == Hand::mouse) return click_row(label);
    for (int tries = 0; tries < 80 && !has_selected(label); ++tries)
        act(SDL_SCANCODE_DOWN, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    REQUIRE(has_selected(label));
    confirm();
}

}  // namespace rotofoot::test
