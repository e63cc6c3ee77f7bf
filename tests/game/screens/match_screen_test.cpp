#include <algorithm>

#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/live_match.hpp"
#include "tests/game/screens/sitting.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::screens {
namespace {

using input::Button;

struct AtHalfTime : test::Sitting {
    AtHalfTime() {
        game.session.settings.match.half_seconds = 10;
        game.screens.push_back(open_quick_match(game.session));
        for (int second = 0; second < 90 && title() != "Half-time"; ++second) wait(1);
        REQUIRE(title() == "Half-time");
        wait(1);
    }
};

}  // namespace

TEST_CASE("the second half starts with a whistle, however short the frames are") {
    AtHalfTime sitting;
    sitting.press(Button::enter);
    int whistles = 0;
    for (int frame = 0; frame < 2 * 240; ++frame) {
        sitting.frame(1.0F / 240);
        whistles += static_cast<int>(
            std::ranges::count(sitting.cues.effects(), sound::Effect::whistle, &sound::Cue::effect));
    }
    CHECK(sitting.title() == "Match");
    CHECK(whistles >= 1);
}

TEST_CASE("a goal rumbles the scorers' gamepad only, and shakes the picture unless that is turned off") {
    test::Sitting sitting;
    Session& session = sitting.game.session;
    MatchPlan plan = chosen_match(session, sim::Mode::match);
    plan.people = {{{.device = {controls::Scheme::gamepad, 0}}, 0},
                   {{.device = {controls::Scheme::gamepad, 1}}, 1}};
    LiveMatch live = start_live_match(plan);
    live.events = {{.kind = sim::EventKind::goal, .team = 1}};
    feel_events(live, session);
    CHECK(session.rumble[0] == 0);
    CHECK(session.rumble[1] == 1);

    Broadcast broadcast = start_broadcast(session, plan.fixture, live.latest);
    show_next(broadcast, session, live.latest, live.events, 0.03F, sitting.cues);
    CHECK(scene_of(session, broadcast).camera.centre != broadcast.follower.camera.centre);
    session.settings.shake = false;
    CHECK(scene_of(session, broadcast).camera.centre == broadcast.follower.camera.centre);
}

TEST_CASE("on Dvorak the quality key does not also turn a replay's camera") {
    AtHalfTime sitting;
    input::Layout dvorak;
    dvorak.legends[static_cast<int>(Button::q)] = "'";
    dvorak.legends[static_cast<int>(Button::x)] = "Q";
    adopt_layout(sitting.game.session, dvorak);
    for (int second = 0; second < 90 && sitting.title() != "Full time"; ++second) sitting.wait(1);
    sitting.wait(1);
    for (const Button key : {Button::down, Button::enter}) sitting.hold(key, 0.1F);
    sitting.wait(1);
    REQUIRE(sitting.title() == "Replay");
    sitting.press(Button::space);
    const auto after_holding_twice = [&](Button key) {
        for (int time = 0; time < 2; ++time) sitting.hold(key, 0.3F);
        sitting.wait(5);
        return sitting.picture();
    };
    const gfx::Image still = after_holding_twice(Button::minus);
    CHECK(after_holding_twice(Button::x) == still);
    CHECK_FALSE(after_holding_twice(Button::v) == still);
}

}  // namespace rotofoot::screens
