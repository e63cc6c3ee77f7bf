#include "game/sound/tune.hpp"

#include "game/sound/score.hpp"
#include "tests/game/sound/listener.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using namespace rotofoot::sound;
using namespace rotofoot::test;

TEST_CASE("Every line of the score fills its bar") {
    const auto fills_bar = [](std::string_view line, std::string_view marks) {
        return line.size() == audio::Pattern::steps &&
               line.find_first_not_of(marks) == std::string_view::npos;
    };
    for (const Section& section : score()) {
        CHECK(fills_bar(section.arpeggio, ".012345"));
        for (const Beat& beat : {section.beat, section.last_beat}) {
            CHECK(fills_bar(beat.bass_drum, ".xX"));
            CHECK(fills_bar(beat.snare, ".xX"));
            CHECK(fills_bar(beat.hi_hat, ".xXo"));
        }
    }
}

TEST_CASE("The tune lasts over a minute at an even level, and comes round without a gap") {
    constexpr double step = Tune::step_blocks * double{audio::block_seconds};
    constexpr double bar = step * audio::Pattern::steps;
    int bars = 0;
    for (const Section& section : score()) bars += static_cast<int>(section.bars.size());
    const double length = bars * bar;
    CHECK(length > 60);

    Listener listener;
    listener.hear({.tune = true}, length + 2 * bar);
    for (int n = 0; n <= bars; ++n)
        CHECK(decibels(between(listener.left, n * bar, (n + 1) * bar)) == Approx(-21).margin(3.5));
    CHECK(peak(listener.left) < 0.85F);
    CHECK(std::abs(mean(listener.left)) < 1e-4);
    CHECK(decibels(between(listener.left, length - 0.01, length + 0.01)) > -30);

    // The second bar's first notes, A-4 and then F-5, are heard again a whole tune later.
    for (const double start : {bar, length + bar}) {
        CHECK(amplitude_at(between(listener.left, start, start + 2 * step), 440) > 0.02);
        CHECK(amplitude_at(between(listener.left, start + 3 * step, start + 5 * step), 698.46) > 0.02);
    }
}

TEST_CASE("The tune starts from the top once it has faded out") {
    Listener listener;
    listener.hear({.tune = true}, 3);
    listener.hear({}, 3);
    listener.hear({.tune = true}, 1);
    for (const double at : {0.1, 0.4, 0.7}) {
        CHECK(amplitude_at(between(listener.left, 6 + at, 6.2 + at), 659.26) ==
              Approx(amplitude_at(between(listener.left, at, 0.2 + at), 659.26)).margin(0.002));
    }
}
