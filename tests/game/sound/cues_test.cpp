#include "game/sound/cues.hpp"

#include <algorithm>
#include <vector>

#include "game/replay/snapshot.hpp"
#include "game/sim/pitch.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using namespace rotofoot::sound;
using sim::EventKind;

namespace {

Cues cues_for(const replay::Snapshot& snapshot, const std::vector<sim::Event>& events = {},
              float listener_x = 0) {
    Cues cues;
    cue_match(cues, snapshot, events, listener_x, sim::Pitch{});
    return cues;
}

long times_cued(const Cues& cues, Effect effect) {
    return std::count_if(cues.effects().begin(), cues.effects().end(),
                         [&](const Cue& cue) { return cue.effect == effect; });
}

replay::Snapshot ball_at(float x, std::int8_t owner) {
    return {.phase = sim::Phase::play, .seconds_left = 60, .ball = {.position = {x, 0, 0}, .owner = owner}};
}

}  // namespace

TEST_CASE("A full list of cues keeps the strongest") {
    Cues cues;
    for (int n = 0; n < 40; ++n) cue(cues, Effect::bounce, 0.5F);
    cue(cues, Effect::roar);
    cue(cues, Effect::touch, 0.1F);
    CHECK(cues.count == cues.list.size());
    CHECK(times_cued(cues, Effect::roar) == 1);
    CHECK(times_cued(cues, Effect::touch) == 0);
}

TEST_CASE("Every kind of event makes a sound") {
    const auto kind = static_cast<EventKind>(GENERATE(range(0, static_cast<int>(EventKind::full_time) + 1)));
    CHECK(cues_for({}, {{.kind = kind, .strength = 0.5F}}).count > 0);
}

TEST_CASE("The crowd roars at goals and gasps at near things") {
    CHECK(times_cued(cues_for({}, {{EventKind::goal}}), Effect::roar) == 1);
    CHECK(times_cued(cues_for({}, {{EventKind::own_goal}}), Effect::roar) == 1);
    CHECK(times_cued(cues_for({}, {{EventKind::near_miss}}), Effect::ooh) == 1);
    CHECK(times_cued(cues_for({}, {{EventKind::woodwork}}), Effect::ooh) == 1);
}

TEST_CASE("Sounds are panned about the middle of the view") {
    const auto pan = [](float x, float listener_x) {
        return cues_for({}, {{.kind = EventKind::shot, .position = {x, 0, 0}}}, listener_x).list[0].pan;
    };
    CHECK(pan(10, 10) == 0);
    CHECK(pan(10, 0) > 0.3F);
    CHECK(pan(10, 20) == -pan(10, 0));
    CHECK(pan(500, 0) < 1);
}

TEST_CASE("The referee blows one whistle at a time") {
    const Cues cues = cues_for({}, {{EventKind::whistle}, {EventKind::full_time}, {EventKind::foul}});
    CHECK(times_cued(cues, Effect::whistle_full_time) == 1);
    CHECK(times_cued(cues, Effect::whistle) + times_cued(cues, Effect::whistle_foul) == 0);
}

TEST_CASE("Excitement follows danger") {
    constexpr std::int8_t home = 1;
    constexpr std::int8_t away = sim::max_team_size + 1;
    const auto excitement = [](const replay::Snapshot& snapshot) { return cues_for(snapshot).excitement; };
    CHECK(excitement(ball_at(0, home)) < 0.1F);
    CHECK(excitement(ball_at(15, home)) == Approx(0.55).margin(0.15));
    CHECK(excitement(ball_at(25, home)) > 0.85F);
    CHECK(excitement(ball_at(-25, away)) > 0.85F);
    CHECK(excitement(ball_at(25, away)) < 0.25F);

    replay::Snapshot changed_ends = ball_at(25, away);
    changed_ends.home_attacks_right = false;
    CHECK(excitement(changed_ends) > 0.85F);

    replay::Snapshot shot = ball_at(22, -1);
    replay::Snapshot clearance = shot;
    shot.ball.velocity.x = 20;
    clearance.ball.velocity.x = -20;
    CHECK(excitement(shot) > excitement(clearance) + 0.4F);

    replay::Snapshot last_seconds = ball_at(0, home);
    last_seconds.period = sim::Period::second_half;
    last_seconds.seconds_left = 3;
    CHECK(excitement(last_seconds) > 0.3F);
    last_seconds.score = {4, 0};
    CHECK(excitement(last_seconds) < 0.1F);
}

TEST_CASE("A throw-in does not sound like a kick") {
    const sim::Event pass{.kind = EventKind::pass, .player = 3};
    replay::Snapshot snapshot;
    CHECK(times_cued(cues_for(snapshot, {pass}), Effect::kick) == 1);
    snapshot.players[3].action = sim::Action::throw_in;
    CHECK(times_cued(cues_for(snapshot, {pass}), Effect::kick) == 0);
}
