#include "engine/audio/synth.hpp"

#include <array>

#include "engine/audio/pattern.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/listening.hpp"

using namespace rotofoot::audio;
using namespace rotofoot::test;

namespace {

void record(Synth& synth, int blocks, Samples& left) {
    for (int n = 0; n < blocks; ++n) {
        Bus bus;
        synth.render(bus);
        left.insert(left.end(), bus.direct.left.begin(), bus.direct.left.end());
    }
}

Samples sound_of(const Tone& tone, int blocks, const Note& note = {.pan = -1, .hold = 10}) {
    Synth synth;
    synth.play({&tone, 1}, note);
    Samples left;
    record(synth, blocks, left);
    return left;
}

}  // namespace

TEST_CASE("The polynomial sine follows the true one") {
    double worst = 0;
    for (Phase n = 0; n < 4096; ++n) {
        worst = std::max(worst, std::abs(sine(n << 20) - std::sin(n * std::numbers::pi / 2048)));
    }
    CHECK(worst < 1e-4);
}

TEST_CASE("A note has its pitch and gain") {
    const Samples heard =
        sound_of({.hz = {440}, .gain = 0.5F}, 200, {.pitch = 1.5F, .gain = 0.5F, .pan = -1, .hold = 1});
    CHECK(amplitude_at(heard, 660) == Approx(0.25).epsilon(0.01));
    CHECK(amplitude_at(heard, 440) < 0.001);
}

TEST_CASE("Modulation makes the sidebands that Bessel's functions predict") {
    const Samples heard = sound_of({.hz = {2000}, .modulator = {0.15F, {1}}}, 200);
    CHECK(amplitude_at(heard, 2000) == Approx(0.7652).epsilon(0.01));
    CHECK(amplitude_at(heard, 2300) == Approx(0.4401).epsilon(0.01));
    CHECK(amplitude_at(heard, 1400) == Approx(0.1149).epsilon(0.01));
}

TEST_CASE("A sawtooth's harmonics do not fold back") {
    const Samples heard = sound_of({.wave = Wave::saw, .hz = {1100}}, 200);
    CHECK(amplitude_at(heard, 2200) == Approx(1 / std::numbers::pi).epsilon(0.02));
    CHECK(amplitude_at(heard, sample_rate - 42 * 1100) < 0.0005);  // 0.015 for a plain sawtooth.
}

TEST_CASE("Each filter keeps its own side of the cutoff") {
    const auto level = [](Pass pass, float hz) {
        return amplitude_at(sound_of({.hz = {hz}, .colour = {pass, {1000}}}, 100), hz);
    };
    CHECK(level(Pass::low, 200) > 0.95);
    CHECK(level(Pass::low, 8000) < 0.02);
    CHECK(level(Pass::band, 1000) == Approx(1).epsilon(0.01));
    CHECK(level(Pass::band, 100) < 0.15);
    CHECK(level(Pass::band, 10000) < 0.15);
}

TEST_CASE("A note waits, holds and ends") {
    const Samples heard = sound_of({.hz = {500}, .envelope = {.release = 0.05F}}, 400,
                                   {.pan = -1, .delay = 0.1F, .hold = 0.1F});
    CHECK(peak(between(heard, 0, 0.1)) == 0);
    CHECK(peak(between(heard, 0.19, 0.2)) > 0.99F);
    CHECK(peak(between(heard, 0.25, 0.26)) == Approx(0.001).margin(0.0005));
    CHECK(peak(between(heard, 0.3, 0.4)) == 0);
}

TEST_CASE("No envelope clicks") {
    std::uint32_t random = 1;
    for (int n = 0; n < 50; ++n) {
        const Envelope envelope{n % 2 == 0 ? 0 : random_between(random, 0, 0.01F),
                                random_between(random, 0, 0.02F), random_between(random, 0.001F, 0.02F),
                                random_between(random, 0, 1)};
        const Samples heard = sound_of({.hz = {100}, .envelope = envelope}, 70, {.pan = -1});
        // The wave itself moves up to 0.013 a sample, and a ramp over one block 0.021.
        CHECK(largest_step(heard) < 0.03F);
        CHECK(heard.back() == 0);
    }
}

TEST_CASE("A full synth fades its faintest voice out for a louder one") {
    const std::array hum{Tone{.hz = {50}, .gain = 0.5F}};
    const std::array drone{Tone{.hz = {440}}};
    Synth synth;
    synth.play(hum, {.pan = -1, .hold = 10});
    for (int n = 1; n < Synth::polyphony; ++n) synth.play(drone, {.pan = 1, .hold = 10});
    Samples left;
    record(synth, 25, left);
    REQUIRE(left.back() > 0.49F);

    SECTION("a louder note takes its place without a click") {
        synth.play(hum, {.pitch = 4, .gain = 1.2F, .pan = -1, .delay = 0.05F, .hold = 10});
        record(synth, 300, left);
        CHECK(largest_step(between(left, 0, 0.07)) < 0.01F);
        CHECK(amplitude_at(between(left, 0.1, 0.3), 50) < 0.001);
        CHECK(amplitude_at(between(left, 0.1, 0.3), 200) > 0.59);
    }
    SECTION("a fainter note is dropped") {
        synth.play(hum, {.pitch = 4, .gain = 0.5F, .pan = -1, .hold = 10});
        record(synth, 300, left);
        CHECK(amplitude_at(between(left, 0.1, 0.3), 50) > 0.49);
        CHECK(amplitude_at(between(left, 0.1, 0.3), 200) < 0.001);
    }
}

TEST_CASE("A pattern gives keys and lengths") {
    constexpr Pattern pattern = "A-4 === === ... C#5 B-3 ... ... ... ... ... ... ... ... G#4 ===";
    CHECK(pattern.at(0)->key == 0);
    CHECK(pattern.at(0)->length == 3);
    CHECK_FALSE(pattern.at(1));
    CHECK_FALSE(pattern.at(3));
    CHECK(pattern.at(4)->key == 4);
    CHECK(pattern.at(5)->key == -10);
    CHECK(pattern.at(14)->length == 2);
    CHECK_FALSE(Pattern().at(0));
}
