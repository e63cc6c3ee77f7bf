#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/app/desktop.hpp"
#include "tests/support/virtual_pad.hpp"

namespace rotofoot::test {

enum class Hand : std::uint8_t { keyboard, mouse, gamepad };

/// Someone at the game with one device and nothing else. Their input goes through SDL's event queue.
class Visitor {
public:
    Visitor(Hand hand, const std::filesystem::path& home, std::vector<const char*> arguments = {});

    /// Lets time pass without drawing, which is quick.
    void wait(float seconds);
    /// Lets time pass until that screen shows.
    void wait_for(std::string_view wanted, float most_seconds);
    void frame(float seconds = 1.0F / 60);

    void confirm();
    void back();
    /// Opens the menu of a match, of practice or of a replay.
    void open_menu();
    /// Moves to the row whose label starts so, and confirms it.
    void choose(std::string_view label);
    void press(SDL_Scancode key);
    void hold(SDL_Scancode key, bool down);
    void drop(const std::filesystem::path& file);
    void unplug() { pad_.reset(); }

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] screens::Game& game() { return game_; }
    [[nodiscard]] screens::Session& session() { return game_.session; }
    [[nodiscard]] const VirtualPad& pad() const { return *pad_; }

private:
    void pass_queue(input::State input);
    void click(Uint8 button);
    void point_at(int y);
    void click_row(std::string_view label);
    void tap(SDL_GameControllerButton button);
    void act(SDL_Scancode key, Uint8 mouse_button, SDL_GameControllerButton pad_button);
    [[nodiscard]] bool has_selected(std::string_view label);

    Hand hand_;
    screens::Game game_;
    app::Desktop desktop_{game_, 1};
    std::optional<VirtualPad> pad_;
    int pointer_y_ = 0;
    bool running_ = true;
};

}  // namespace rotofoot::test
