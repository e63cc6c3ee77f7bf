#include <glm/vec2.hpp>

#include "engine/gfx/pose.hpp"
#include "game/screens/practice/ground.hpp"
#include "tests/game/app/scripted_run.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using input::Button;

namespace {

constexpr glm::vec2 toward_goal{630, 180};

void sweep_to(test::ScriptedRun& run, glm::vec2 end, int frames) {
    const glm::vec2 start = run.input.pointer;
    for (int frame = 1; frame <= frames; ++frame) {
        run.point_at(start + (end - start) * static_cast<float>(frame) / static_cast<float>(frames));
        run.frame();
    }
}

}  // namespace

TEST_CASE("doing what each prompt says finishes the lessons in under a minute, and doing nothing does not") {
    test::ScriptedRun run({"practice", "--seed", "1"});
    run.wait(20);
    REQUIRE(run.title() == "Practice");
    run.frames = 0;
    const auto then = [&](float seconds) {
        run.wait(seconds);
        REQUIRE(run.lessons_praised == 1);
        run.lessons_praised = 0;
        run.wait(1.4F);
    };

    run.point_at(toward_goal);
    run.hold(Button::a, 2.2F);
    then(0);
    for (int step = 0; step <= 90; ++step)
        sweep_to(run, glm::vec2{320, 180} + 170.0F * gfx::direction_of(static_cast<float>(step) * 0.07F), 1);
    then(0);
    run.input.desk.set(Button::left_shift, true);
    run.hold(Button::d, 1);
    run.input.desk.set(Button::left_shift, false);
    then(0);
    run.hold(Button::mouse_right, 0.05F);
    then(0.1F);
    run.hold(Button::mouse_right, 0.4F);
    then(0.1F);
    run.hold(Button::mouse_left, 0.4F);
    then(0.1F);
    run.hold(Button::mouse_left, 0.3F);
    sweep_to(run, toward_goal + glm::vec2{0, 120}, 12);
    then(0.3F);
    run.point_at({10, 180});
    run.hold(Button::mouse_left, 0.05F);
    run.wait(1);
    REQUIRE(run.lessons_praised == 0);
    for (const Button challenge : {Button::mouse_left, Button::space}) {
        run.hold(Button::a, 0.85F);
        run.hold(challenge, 0.05F);
        then(0.5F);
    }
    run.hold(Button::mouse_right, 0.05F);
    then(0.2F);
    CHECK(run.title() == "Shooting challenge");
    CHECK(run.frames < 60 * 60);
}

TEST_CASE("the shooting challenge can be scored in, and its best is saved") {
    test::ScriptedRun run({"practice", "--seed", "1"});
    run.game.screens.back() = screens::open_challenge(run.game.session);
    run.wait(3);
    for (int shot = 0; shot < 60 && run.title() != "Time!"; ++shot) {
        run.input.desk.set(Button::right, true);
        run.input.desk.set(shot % 2 == 0 ? Button::up : Button::down, true);
        run.hold(Button::j, 0.55F);
        run.frame();
        run.input.desk = {};
        run.wait(1.5F);
    }
    REQUIRE(run.title() == "Time!");
    CHECK(run.game.session.progress.best_challenge > 0);
    CHECK(data::load_progress(run.game.session.places->progress) == run.game.session.progress);
}

TEST_CASE("a control's hint goes once it has been used, and stays gone") {
    test::ScriptedRun run({"match"});
    run.wait(1);
    CHECK(run.game.session.progress.hints_used == 0);
    run.hold(Button::d, 0.1F);
    quit(run.game);
    CHECK(data::load_progress(run.game.session.places->progress).hints_used == 1);
}
