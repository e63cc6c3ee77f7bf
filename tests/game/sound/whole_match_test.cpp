#include <chrono>
#include <cstdio>

#include "engine/audio/limiter.hpp"
#include "game/play/match.hpp"
#include "game/sim/pitch.hpp"
#include "tests/game/sound/listener.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using namespace rotofoot::sound;
using namespace rotofoot::test;

namespace {

/// The cues of a computer match, one for each of the listener's frames.
std::vector<Cues> match_cues(const sim::Setup& setup) {
    play::Match match = play::start_match(setup);
    const sim::Pitch pitch = sim::pitch_for(setup.team_size);
    std::vector<Cues> frames;
    for (std::size_t tick = 0; !finished(match); ++tick) {
        const sim::Events events = advance(match);
        const replay::Snapshot now = snapshot(match);
        frames.resize(tick * Listener::frames_per_second / sim::ticks_per_second + 1);
        cue_match(frames.back(), now, events, 0.7F * now.ball.position.x, pitch);
    }
    return frames;
}

/// The share of one core that rendering takes, at best of five.
double processor_share(const std::vector<Cues>& frames) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double> best = std::chrono::hours(1);
    std::array<audio::Frame, audio::sample_rate / Listener::frames_per_second> buffer;
    for (int run = 0; run < 5; ++run) {
        Soundscape soundscape;
        const Clock::time_point start = Clock::now();
        for (const Cues& cues : frames) {
            soundscape.play(cues, {});
            soundscape.render(buffer);
        }
        best = std::min<std::chrono::duration<double>>(best, Clock::now() - start);
    }
    return best.count() * Listener::frames_per_second / static_cast<double>(frames.size());
}

Samples heard_on_left(const std::vector<Cues>& frames) {
    Listener listener;
    for (const Cues& cues : frames) listener.hear(cues);
    CHECK(peak(listener.left) < audio::Limiter::ceiling + 1e-5F);
    CHECK(peak(listener.right) < audio::Limiter::ceiling + 1e-5F);
    CHECK(std::abs(mean(listener.left)) < 1e-4);
    return listener.left;
}

}  // namespace

TEST_CASE("In a real match the crowd never drops out, and the play stands above it") {
    const Samples heard = heard_on_left(match_cues({.seed = 1, .half_seconds = 10}));
    for (int second = 1; second < 20; ++second) CHECK(decibels(between(heard, second, second + 1)) > -40);
    CHECK(peak(heard) > 0.25F);
}

TEST_CASE("Measure the levels and the cost", "[.levels]") {
    const auto report = [](const char* name, const std::vector<Cues>& frames) {
        const Samples heard = heard_on_left(frames);
        std::printf("%-16s RMS %5.1f dB  peak %5.1f dB  offset %8.1e  %.2f%% of a core\n", name,
                    decibels(heard), 20 * std::log10(peak(heard)), mean(heard),
                    100 * processor_share(frames));
    };
    const auto held = [](const Cues& first, int seconds) {
        std::vector frames(seconds * Listener::frames_per_second, first);
        for (Cues& cues : std::span(frames).subspan(1)) cues.count = 0;
        return frames;
    };
    report("Calm crowd", held({.crowd_level = 1}, 6));
    report("Excited crowd", held({.crowd_level = 1, .excitement = 1}, 6));
    report("Roar", held(with({.crowd_level = 1}, Effect::roar), 4));
    report("Whole match", match_cues({.seed = 1}));
    report("Tune", held({.tune = true}, 72));
}
