#include <algorithm>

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
