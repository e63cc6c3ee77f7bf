#pragma once

#include <vector>

#include "game/app/launch.hpp"
#include "game/sound/cues.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::test {

/// The game with no window, and input written straight into its state.
struct ScriptedRun {
    explicit ScriptedRun(std::vector<const char*> arguments) : game(launch(std::move(arguments))) {}

    void frame(float seconds = 1.0F / 60) {
        sound::Cues cues;
        advance(game, input, seconds, cues);
        begin_frame(input, seconds);
        ++frames;
        for (const sound::Cue& cue : cues.effects())
            lessons_praised += cue.effect == sound::Effect::prompt_done ? 1 : 0;
    }
    void wait(float seconds) {
        for (int count = 0; static_cast<float>(count) < seconds * 60; ++count) frame();
    }
    void hold(input::Button button, float seconds) {
        input.desk.set(button, true);
        wait(seconds);
        input.desk.set(button, false);
    }
    void point_at(glm::vec2 pixel) {
        input.pointer_motion = pixel - input.pointer;
        input.pointer = pixel;
        input.pointer_moved = input.touched = true;
    }
    [[nodiscard]] std::string_view title() const { return game.screens.back()->title(); }

    TemporaryFolder home;
    screens::Game game;
    input::State input;
    int frames = 0;
    int lessons_praised = 0;

private:
    [[nodiscard]] screens::Game launch(std::vector<const char*> arguments) const {
        arguments.insert(arguments.begin(), "rotofoot");
        return app::launch(std::get<app::Options>(app::parse_command_line(arguments)), home.path());
    }
};

}  // namespace rotofoot::test
