#include "game/sound/chant.hpp"
#include "tests/game/sound/listener.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using namespace rotofoot::sound;
using namespace rotofoot::test;

namespace {

constexpr Cues murmur{.crowd_level = 1};

double crowd_decibels(const Cues& cues) {
    Listener listener;
    listener.hear(cues, 1.5);
    return decibels(between(listener.left, 0.6, 1.5));
}

/// The power between two pitches, in decibels.
double band(std::span<const float> samples, int low_hz, int high_hz) {
    double power = 0;
    for (int hz = low_hz; hz < high_hz; hz += 25) power += std::pow(amplitude_at(samples, hz), 2);
    return 10 * std::log10(power);
}

}  // namespace

TEST_CASE("The crowd swells with excitement, and roars louder still") {
    const double calm = crowd_decibels(murmur);
    const double keen = crowd_decibels({.crowd_level = 1, .excitement = 0.5F});
    const double wild = crowd_decibels({.crowd_level = 1, .excitement = 1});
    CHECK(keen > calm + 3);
    CHECK(wild > keen + 3);
    CHECK(crowd_decibels(with(murmur, Effect::roar)) > wild + 6);
    for (const Effect reaction : {Effect::ooh, Effect::boo, Effect::applause}) {
        CHECK(crowd_decibels(with(murmur, reaction)) > calm + 4);
    }
}

TEST_CASE("The crowd is loudest at the excited end") {
    const float pan = GENERATE(-1.0F, 1.0F);
    Listener listener;
    listener.hear({.crowd_level = 1, .excitement = 1, .crowd_pan = pan}, 3);
    CHECK(pan * (decibels(between(listener.right, 1, 3)) - decibels(between(listener.left, 1, 3))) > 1);
}

TEST_CASE("A roar is an open vowel and an ooh a closed one") {
    const auto openness = [](Effect reaction) {
        Listener listener;
        listener.hear(with(murmur, reaction), 0.9);
        const auto heard = between(listener.left, 0.8, 0.9);
        CHECK(band(heard, 300, 800) > band(heard, 4500, 5000) + 15);  // Voices, not hiss.
        return band(heard, 1100, 1500) - band(heard, 250, 650);
    };
    CHECK(openness(Effect::roar) > openness(Effect::ooh) + 12);
}

TEST_CASE("A lesser reaction does not cut a roar short") {
    Listener listener;
    listener.hear(with(murmur, Effect::roar), 1.2);
    listener.hear(with(murmur, Effect::boo, 0.5F), 1);
    CHECK(decibels(between(listener.left, 1.8, 2.2)) > decibels(between(listener.left, 0.8, 1.2)) - 2);
}

TEST_CASE("A reaction needs a crowd") {
    Listener listener;
    listener.hear(with({}, Effect::roar));
    CHECK(listener.soundscape.silent());
}

TEST_CASE("The two ends chant by turns, and only while the match is calm") {
    const bool calm = GENERATE(true, false);
    Chant chant;
    audio::Synth drums;
    int clapping_left = 0;
    int singing_right = 0;
    for (int block = 0; block < 45000; ++block) {
        chant.advance(calm, drums);
        if (chant.side() < 0 && chant.clapping() > 0) ++clapping_left;
        if (chant.side() > 0 && chant.song().share > 0) ++singing_right;
    }
    CHECK((clapping_left > 0) == calm);
    CHECK((singing_right > 0) == calm);
    CHECK(drums.idle() != calm);
}
