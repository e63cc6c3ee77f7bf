#include "engine/platform/pacer.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

using namespace rotofoot::platform;

TEST_CASE("without real vsync frames start one period apart, however late each wakes") {
    const double period = 1.0 / GENERATE(30, 60, 144, 240);
    Pacer pacer;
    for (int frame = 0; frame < 100; ++frame) {
        const double started = pacer.next_start + 0.0002 * (frame % 5);
        schedule(pacer, {started, started + 0.001, started + 0.002}, period, false);
    }
    CHECK(pacer.next_start == Approx(100 * period));
}

TEST_CASE("a stall is not made up for with a burst of frames") {
    Pacer pacer;
    schedule(pacer, {0, 0.001, 2.0}, 0.016, false);
    schedule(pacer, {2.0, 2.001, 2.002}, 0.016, false);
    CHECK(pacer.next_start == Approx(2.016));
}

TEST_CASE("with vsync input is read late, yet no refresh is missed") {
    constexpr double period = 1.0 / 60;
    Pacer pacer;
    double presented = 0;
    for (int frame = 1; frame <= 50; ++frame) {
        const double started = std::max(pacer.next_start, presented);
        presented = std::ceil((started + 0.001) / period) * period;
        REQUIRE(presented == Approx(frame * period));
        if (frame > 1) REQUIRE(presented - started < period / 2);
        schedule(pacer, {started, started + 0.001, presented}, period, true);
    }
}
