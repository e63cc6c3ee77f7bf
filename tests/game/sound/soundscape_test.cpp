#include <limits>

#include "engine/audio/limiter.hpp"
#include "engine/audio/waves.hpp"
#include "tests/game/sound/listener.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using namespace rotofoot::sound;
using namespace rotofoot::test;

namespace {

constexpr Cues everything{.crowd_level = 1, .excitement = 1, .tune = true};

}  // namespace

TEST_CASE("Every effect is heard, stays clear of the limiter, and ends in silence") {
    const auto effect = static_cast<Effect>(GENERATE(range(0, static_cast<int>(Effect::roar))));
    CAPTURE(effect);
    Listener listener;
    CHECK(listener.soundscape.silent());
    listener.hear(with({}, effect));
    CHECK_FALSE(listener.soundscape.silent());
    for (int n = 0; n < 70 && !listener.soundscape.silent(); ++n) listener.hear({}, 0.1);
    CHECK(listener.soundscape.silent());

    CHECK(peak(listener.left) > 0.1F);
    CHECK(peak(listener.left) < 0.85F);
    CHECK(std::abs(mean(listener.left)) < 1e-4);
    CHECK(peak(std::span(listener.left).first(2)) == 0);
    CHECK(peak(std::span(listener.left).last(6000)) < 2e-4F);
}

TEST_CASE("A harder kick is louder and brighter") {
    const auto kick = [](float strength) {
        Listener listener;
        listener.hear(with({}, Effect::kick, strength), 0.3);
        return listener.left;
    };
    const Samples soft = kick(0.1F);
    const Samples hard = kick(1);
    CHECK(decibels(kick(0.5F)) > decibels(soft) + 3);
    CHECK(decibels(hard) > decibels(kick(0.5F)) + 3);
    CHECK(largest_step(hard) / peak(hard) > 1.3F * largest_step(soft) / peak(soft));
}

TEST_CASE("An effect comes from where it is panned") {
    const float pan = GENERATE(-0.85F, 0.0F, 0.85F);
    Listener listener;
    listener.hear(with({}, Effect::kick, 1, pan), 0.3);
    CHECK(decibels(listener.right) - decibels(listener.left) == Approx(12 * pan).margin(1.5));
}

TEST_CASE("The referee blows once, twice at half-time and three times at the end") {
    const auto blasts = [](Effect whistle) {
        Listener listener;
        listener.hear(with({}, whistle), 2.5);
        int count = 0;
        bool blowing = false;
        for (int n = 0; n < 100; ++n) {
            const double level = decibels(between(listener.left, n * 0.025, (n + 1) * 0.025));
            if (!blowing && level > -24) ++count;
            blowing = level > (blowing ? -30 : -24);
        }
        return count;
    };
    CHECK(blasts(Effect::whistle) == 1);
    CHECK(blasts(Effect::whistle_foul) == 1);
    CHECK(blasts(Effect::whistle_half_time) == 2);
    CHECK(blasts(Effect::whistle_full_time) == 3);
}

TEST_CASE("A storm of cues, even senseless ones, never clips") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Listener listener;
    listener.hear(with({.crowd_level = 9, .excitement = nan, .crowd_pan = nan}, Effect::kick, nan, nan));
    std::uint32_t random = 3;
    for (int frame = 0; frame < 100; ++frame) {
        Cues cues = everything;
        for (int n = 0; n < 30; ++n) {
            const float strength = audio::random_between(random, -1, 3);
            const float pan = audio::random_between(random, -3, 3);
            cue(cues, static_cast<Effect>(random % (static_cast<unsigned>(Effect::applause) + 1)), strength,
                pan);
        }
        listener.hear(cues);
    }
    CHECK(std::max(peak(listener.left), peak(listener.right)) > 0.8F);
    CHECK(peak(listener.left) < audio::Limiter::ceiling + 1e-5F);
    CHECK(peak(listener.right) < audio::Limiter::ceiling + 1e-5F);
}

TEST_CASE("Muting, pausing and turning a volume down all fade") {
    const auto [cues, volumes] =
        GENERATE(table<Cues, Volumes>({{everything, {.mute = true}},
                                       {everything, {.master = 0}},
                                       {everything, {.effects = 0, .crowd = 0, .music = 0}},
                                       {{}, {}}}));
    Listener steady;
    Listener changed;
    for (Listener* listener : {&steady, &changed})
        listener->hear(with(everything, Effect::whistle_foul), 0.4);
    steady.hear(everything, 0.1);
    changed.volumes = volumes;
    changed.hear(cues, 3);

    // What the change has taken away must grow from nothing.
    Samples lost = steady.left;
    for (std::size_t i = 0; i < lost.size(); ++i) lost[i] -= changed.left[i];
    CHECK(peak(between(lost, 0, 0.402)) < 0.1F * peak(between(steady.left, 0.4, 0.402)));
    CHECK(changed.soundscape.silent());
    CHECK(peak(between(changed.left, 3.2, 3.4)) == 0);
}

TEST_CASE("Mute is quick, drops what is cued meanwhile, and fades back in") {
    Listener listener;
    listener.hear(with(everything, Effect::roar), 0.5);
    listener.volumes.mute = true;
    listener.hear(everything, 0.04);
    CHECK(listener.soundscape.silent());
    listener.hear(with(everything, Effect::fanfare), 0.06);
    CHECK(peak(between(listener.left, 0.54, 0.6)) == 0);

    listener.volumes.mute = false;
    listener.hear({.crowd_level = 1}, 1);
    CHECK(peak(between(listener.left, 0.6, 0.61)) < 0.1F * peak(between(listener.left, 1.2, 1.6)));
    CHECK(decibels(between(listener.left, 1.2, 1.6)) == Approx(-33).margin(5));
}

TEST_CASE("Each volume governs its own sounds alone") {
    const auto [cues, slider] =
        GENERATE(table<Cues, float Volumes::*>({{with({}, Effect::woodwork), &Volumes::effects},
                                                {{.crowd_level = 1}, &Volumes::crowd},
                                                {{.tune = true}, &Volumes::music}}));
    const auto level = [&cues = cues](const Volumes& volumes) {
        Listener listener;
        listener.volumes = volumes;
        listener.hear(cues, 1);
        return decibels(between(listener.left, 0.5, 1));
    };
    Volumes halved{.effects = 0, .crowd = 0, .music = 0};
    halved.*slider = 0.5F;
    CHECK(level(halved) - level({}) == Approx(-12).margin(1));
    CHECK(level({.master = 0.5F}) - level({}) == Approx(-12).margin(0.1));
}

TEST_CASE("The same cues give the same samples, whatever the buffers' lengths") {
    const auto rendered = [](std::size_t buffer) {
        Soundscape soundscape;
        soundscape.play(with(with(everything, Effect::kick), Effect::roar), {});
        std::vector<audio::Frame> frames(20000);
        for (std::size_t at = 0; at < frames.size(); at += buffer) {
            soundscape.render(std::span(frames).subspan(at, std::min(buffer, frames.size() - at)));
        }
        return frames;
    };
    const auto whole = rendered(20000);
    CHECK(whole.back() != audio::Frame{});
    CHECK((rendered(1024) == whole));
    CHECK((rendered(7) == whole));
}
