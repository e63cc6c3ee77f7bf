#include "engine/gfx/resize.hpp"
#include "game/screens/attract/timeline.hpp"
#include "game/view/stage.hpp"
#include "tests/game/screens/sitting.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::screens::attract {
namespace {

using input::Button;

struct Watcher : test::Sitting {
    explicit Watcher(std::uint64_t seed = 1) : Sitting({320, 200}, seed) {
        game.screens.push_back(open_attract(game.session));
    }

    /// Runs on to that moment of the first loop, or of a later one.
    void wait_until(float seconds) { wait(seconds - std::exchange(clock, seconds)); }

    /// Coarse enough that motion by a pixel hardly counts, while a cut or a change of colour does.
    gfx::Image glance() { return gfx::resize(picture(), {20, 12}); }

    float clock = fade_to_title.to;
};

}  // namespace

TEST_CASE("The attract loop starts a match or opens the menu at one press of any device") {
    Watcher watcher;
    const std::string menu(open_main_menu(watcher.game.session)->title());
    for (const auto& [button, title] : {std::pair<Button, std::string>{Button::mouse_left, "Match"},
                                        {Button::enter, "Match"},
                                        {Button::pad_a, "Match"},
                                        {Button::pad_start, "Match"},
                                        {Button::escape, menu},
                                        {Button::mouse_right, menu},
                                        {Button::pad_b, menu}}) {
        watcher.game.screens.back() = open_attract(watcher.game.session);
        watcher.press(button);
        CHECK(watcher.title() == title);
    }
}

TEST_CASE("The attract loop shows its title at once, before any stadium is built, and follows its seed") {
    Watcher watcher;
    const gfx::Image first = watcher.picture();
    CHECK(watcher.game.session.stage == nullptr);
    CHECK(test::difference(first, gfx::blank_image(320, 200)) > 40);
    CHECK(Watcher().picture() == first);
    CHECK(test::difference(Watcher(2).picture(), first) > 10);
}

TEST_CASE("Nothing pops where one part of the attract loop meets the next") {
    constexpr float instant = 0.0005F;
    std::vector<float> joins{darkest, loop_seconds, loop_seconds + fade_to_title.to};
    for (const Span span :
         {bend, blackout, climb, fade_to_match, dive, watching, comparison, controls_card}) {
        joins.insert(joins.end(), {span.from, span.to});
    }
    std::ranges::sort(joins);
    Watcher watcher;
    for (const float join : joins) {
        if (join < watcher.clock) continue;
        watcher.wait_until(join - instant);
        const gfx::Image before = watcher.glance();
        watcher.wait_until(join + instant);
        INFO("at " << join << " s");
        CHECK(test::difference(before, watcher.glance()) < 3);
    }
}

TEST_CASE("The cross-fade back to the title runs in small steps, though its palette changes twice") {
    Watcher watcher;
    watcher.wait_until(loop_seconds);
    const gfx::Image match = watcher.glance();
    gfx::Image last = match;
    while (watcher.clock < loop_seconds + fade_to_title.to) {
        watcher.wait_until(watcher.clock + 1.0F / 120);
        const gfx::Image next = watcher.glance();
        INFO("at " << watcher.clock << " s");
        REQUIRE(test::difference(std::exchange(last, next), next) < 5);
    }
    CHECK(test::difference(match, last) > 20);
}

TEST_CASE("Each attract loop differs from the last, and the crowd is heard only with the match") {
    Watcher watcher;
    watcher.wait_until(5);
    const gfx::Image title = watcher.picture();
    CHECK(watcher.cues.tune);
    CHECK(watcher.cues.crowd_level == 0);
    watcher.wait_until(dive.to);
    CHECK(watcher.cues.crowd_level > 0);
    const std::weak_ptr<view::Stage> first_stage = watcher.game.session.stage;
    CHECK(first_stage.lock()->fixture.time_of_day == replay::TimeOfDay::day);

    watcher.wait_until(loop_seconds + 5);
    CHECK(test::difference(watcher.picture(), title) > 10);
    CHECK(watcher.cues.crowd_level == 0);
    watcher.wait_until(loop_seconds + dive.from);
    CHECK(watcher.game.session.stage->fixture.time_of_day == replay::TimeOfDay::evening);
    CHECK(first_stage.expired());
}

TEST_CASE("The sweep shows both qualities whichever is chosen, and the rest of the loop follows Q") {
    Watcher watcher;
    const auto change_with_quality = [&](float seconds) {
        watcher.wait_until(seconds);
        // The rows above the prompt and the badge.
        const auto scene = [&] {
            gfx::Image picture = watcher.picture();
            picture.pixels.resize(std::size_t{320} * 150);
            return picture;
        };
        const gfx::Image before = scene();
        watcher.press(Button::q);
        return test::difference(before, scene());
    };
    CHECK(change_with_quality(4) > 1);
    CHECK(change_with_quality(28) > 1);
    CHECK(change_with_quality((comparison.from + comparison.to) / 2) < 0.1);
}

}  // namespace rotofoot::screens::attract
