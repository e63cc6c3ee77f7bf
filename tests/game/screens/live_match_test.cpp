#include "game/screens/match/live_match.hpp"

#include "tests/support/catch.hpp"

using namespace rotofoot;

TEST_CASE("a match runs at one speed, and plays out the same, at any frame rate") {
    const auto after_ten_seconds = [](int frames_a_second) {
        screens::LiveMatch live = screens::start_live_match({.setup = {.seed = 4}});
        // Half a tick ahead, so that rounding cannot decide the count.
        live.tick_share = 0.5F;
        for (int frame = 0; frame < 10 * frames_a_second; ++frame)
            run_for(live, 1 / static_cast<float>(frames_a_second));
        return live.latest;
    };
    const replay::Snapshot usual = after_ten_seconds(60);
    const replay::Snapshot other = after_ten_seconds(GENERATE(30, 144, 240));
    CHECK(usual.tick == 10 * sim::ticks_per_second);
    CHECK(other.tick == usual.tick);
    CHECK(other.ball.position == usual.ball.position);
}
