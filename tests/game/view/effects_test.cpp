#include "game/view/effects.hpp"

#include <algorithm>

#include "game/view/figures.hpp"
#include "tests/game/view/scenes.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::view {
namespace {

using sim::EventKind;

template <typename Recents>
auto alive(const Recents& recent) {
    return std::ranges::count_if(recent.items, [](const auto& item) { return item.life > 0; });
}

/// Moves the ball and the players at their velocities.
void run_on(Effects& effects, replay::Snapshot& snapshot, float seconds) {
    constexpr float step = 1.0F / 60;
    for (int frame = 0; static_cast<float>(frame) * step < seconds; ++frame) {
        snapshot.ball.position += snapshot.ball.velocity * step;
        for (replay::Figure& figure : snapshot.players) figure.position += figure.velocity * step;
        advance(effects, testing::derby(), snapshot, step);
    }
}

TEST_CASE("A slide throws up turf and leaves a mark that outlasts it, then fades") {
    Effects effects;
    replay::Snapshot snapshot;
    snapshot.players[0] = {.present = true, .action = sim::Action::slide, .velocity = {10, 0}};
    run_on(effects, snapshot, 0.4F);
    CHECK(alive(effects.particles) > 10);
    snapshot.players[0].action = sim::Action::run;
    run_on(effects, snapshot, 2);
    CHECK(alive(effects.particles) == 0);
    REQUIRE(alive(effects.slide_marks) == 1);
    CHECK(effects.slide_marks.items[0].to.x == Approx(4).margin(0.2));
    run_on(effects, snapshot, slide_mark_seconds);
    CHECK(alive(effects.slide_marks) == 0);
}

TEST_CASE("Only a hard shot leaves a trail") {
    const float strength = GENERATE(0.1F, 0.9F);
    Effects effects;
    replay::Snapshot snapshot;
    snapshot.ball.velocity = {28, 0, 0};
    react(effects, testing::derby(), {.kind = EventKind::shot, .team = 0, .strength = strength});
    run_on(effects, snapshot, 0.3F);
    CHECK((alive(effects.trail) > 0) == (strength > 0.5F));
}

TEST_CASE("A goal lifts the scorers' fans and shakes the camera, and all of it dies down") {
    Effects effects;
    replay::Snapshot snapshot{.phase = sim::Phase::goal};
    react(effects, testing::derby(), {.kind = EventKind::goal, .team = 1, .position = {-30, 0, 0}});
    run_on(effects, snapshot, 0.1F);
    CHECK(effects.excitement[1] >= 1);
    CHECK(effects.excitement[0] == 0);
    CHECK(shaken({}, effects).centre != glm::vec2{0, 0});
    run_on(effects, snapshot, 9);
    CHECK(effects.excitement[1] == 0);
    CHECK(shaken({}, effects).centre == glm::vec2{0, 0});
    CHECK(alive(effects.particles) == 0);
}

TEST_CASE("The radar fades while the ball is beneath it") {
    const Framing framing{{}, {640, 360}};
    Effects effects;
    replay::Snapshot snapshot;
    snapshot.ball.position = {to_pitch(framing, {}, {600, 330}), 0};
    clear_radar_from_play(effects, framing, {}, snapshot, 0.2F);
    CHECK(effects.radar_opacity == 0);
    snapshot.ball.position = {};
    clear_radar_from_play(effects, framing, {}, snapshot, 0.5F);
    CHECK(effects.radar_opacity == 1);
}

TEST_CASE("The run cycle follows distance, not time") {
    replay::Figure runner{.velocity = {8, 0}};
    std::array<bool, sheet_of(Animation::run).frames> seen{};
    for (int step = 0; step < 100; ++step) {
        runner.stride += 0.05F;
        const int frame = pose_figure(runner, {}, 0).legs_frame;
        REQUIRE(pose_figure(runner, {}, step).legs_frame == frame);
        seen.at(frame) = true;
    }
    CHECK(std::ranges::count(seen, true) == 12);
}

TEST_CASE("Legs follow the run while the body follows the aim") {
    const Puppet sidestepping = pose_figure({.velocity = {4, 6}, .facing = {1, 0}}, {}, 0);
    CHECK(sidestepping.facing == glm::vec2{1, 0});
    CHECK(sidestepping.legs_facing.y > 0.8F);
    CHECK(pose_figure({.velocity = {-6, 0}, .facing = {1, 0}}, {}, 0).legs_facing.x == 1);
}

}  // namespace
}  // namespace rotofoot::view
