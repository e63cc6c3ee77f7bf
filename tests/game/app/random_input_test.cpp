#include <random>
#include <set>

#include "game/screens/routes.hpp"
#include "tests/game/app/scripted_run.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using input::Button;

namespace {

void mash(input::State& input, std::mt19937& random) {
    using enum Button;
    constexpr std::array likely{w,           a,     s,     d,     up,    down,       down,
                                left,        right, enter, enter, space, mouse_left, mouse_left,
                                mouse_right, j,     k,     tab,   pad_a, pad_down,   pad_right_trigger};
    const auto one_in = [&](unsigned odds) { return random() % odds == 0; };
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 1000) / 999;
    };
    input::Pad& pad = input.pads[random() % input::max_pads];
    if (one_in(200)) {
        pad = {.connected = !pad.connected};
        if (!pad.connected) input.unplugged_pad = static_cast<int>(&pad - input.pads.data());
    }
    if (pad.connected && one_in(20))
        (one_in(2) ? pad.left_stick : pad.right_stick) = glm::vec2{between(-1, 1), between(-1, 1)};
    const Button button =
        one_in(6) ? static_cast<Button>(random() % input::button_count) : likely[random() % likely.size()];
    if (!is_on_pad(button) || pad.connected)
        (is_on_pad(button) ? pad.buttons : input.desk).set(button, one_in(3));
    if (one_in(150)) input.desk = {};
    if (one_in(4)) {
        const glm::vec2 pointer{between(-40, 360), between(-40, 240)};
        input.pointer_motion = pointer - std::exchange(input.pointer, pointer);
        input.pointer_moved = true;
    }
    if (one_in(40)) input.wheel = static_cast<int>(random() % 7) - 3;
    if (one_in(900)) interrupt(input);
    input.touched = true;
}

/// Visits each part of the game in turn, since random input alone would stay in the first match it found.
std::set<std::string> random_visits(int visits, int frames_each, int frames_between_pictures) {
    using Route = screens::ScreenPtr (*)(screens::Session&);
    const std::array<Route, 9> routes{
        screens::open_quick_match,
        screens::open_replay_list,
        screens::open_main_menu,
        screens::open_practice,
        screens::open_cup,
        screens::open_settings,
        screens::open_attract,
        [](screens::Session& session) { return open_lab(session); },
        [](screens::Session& session) { return open_match_menu(session, true); }};
    test::ScriptedRun run({"--seed", "8", "--resolution", "320x200"});
    run.game.session.settings.match.half_seconds = 10;
    std::mt19937 random(21);
    std::set<std::string> seen;
    for (int visit = 0; visit < visits; ++visit) {
        quit(run.game);
        run.game.screens.push_back(routes[visit % routes.size()](run.game.session));
        for (int frame = 0; frame < frames_each && !run.game.screens.empty(); ++frame) {
            seen.emplace(run.title());
            if (frame % frames_between_pictures == 0) draw(run.game);
            mash(run.input, random);
            run.frame(1.0F / 30);
            // The larger ones would only make the run slow.
            if (run.game.session.settings.resolution.width > 640)
                run.game.session.settings.resolution = {320, 200};
            if (run.game.session.notice.is_problem) FAIL(run.game.session.notice.text);
        }
    }
    return seen;
}

}  // namespace

TEST_CASE("random input on every screen breaks nothing") {
    CHECK(random_visits(9, 300, 25).size() >= 10);
}

TEST_CASE("an hour of random input breaks nothing", "[.soak]") {
    CHECK(random_visits(108, 1200, 6).size() >= 20);
}
