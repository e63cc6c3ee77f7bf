#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::sim {
namespace {

float distance_rolled(Turf turf) {
    Ball ball{.velocity = {12, 0, 0}};
    for (int i = 0; i < 2400; ++i) fly(ball, tuning::surfaces[static_cast<int>(turf)], tuning::tick_seconds);
    CHECK(ball.velocity == vec3{});
    return ball.position.x;
}

bool inside_net(const Pitch& pitch, const Ball& ball) {
    const float depth = std::abs(ball.position.x) - pitch.half_length;
    return depth > 0 && depth < pitch.goal_depth && std::abs(ball.position.y) < pitch.goal_half_width &&
           ball.position.z + ball_radius < pitch.goal_height;
}

}  // namespace

TEST_CASE("A rolling ball stops, later on a wet pitch and later still on ice") {
    CHECK(distance_rolled(Turf::dry) > 8);
    CHECK(distance_rolled(Turf::wet) > distance_rolled(Turf::dry) * 1.15F);
    CHECK(distance_rolled(Turf::icy) > distance_rolled(Turf::wet) * 1.15F);
}

TEST_CASE("A dropped ball bounces lower each time and comes to rest") {
    Scenario scene;
    scene.launch({0, 0, 6}, {});
    scene.play(5);
    REQUIRE(scene.count(EventKind::bounce) >= 3);
    CHECK(std::ranges::is_sorted(scene.events, std::greater{}, &Event::strength));
    CHECK(scene.state.ball.position == vec3{});
}

TEST_CASE("The ball rolls along its own axes, which spin turns") {
    Ball ball{.spin = 20};
    while (ball.turn < 1.57F) roll(ball);
    ball.spin = 0;
    ball.velocity = {0, 120, 0};
    roll(ball);
    CHECK(ball.rolled.x == Approx(std::sin(ball.turn)).margin(0.001));
    CHECK(ball.rolled.y == Approx(std::cos(ball.turn)).margin(0.001));
}

TEST_CASE("A high ball comes down where it was said to, spin and all") {
    Ball ball{.velocity = {18, 4, 13}, .spin = GENERATE(0.0F, 12.0F)};
    const auto mark = landing(ball, tuning::surfaces[0]);
    REQUIRE(mark);
    while (fly(ball, tuning::surfaces[0], tuning::tick_seconds) == 0) continue;
    CHECK(distance(*mark, flat(ball.position)) < 0.5F);
    CHECK_FALSE(landing({.velocity = {25, 0, 4}}, tuning::surfaces[0]));
}

TEST_CASE("The ball rebounds from posts and bar at any speed") {
    const float speed = GENERATE(15.0F, 40.0F, 5000.0F);
    const Pitch pitch;
    const float side = GENERATE(-1.0F, 1.0F);
    const vec3 from = GENERATE(vec3{28.8F, 3.4F, 0}, vec3{28.8F, -3.4F, 1}, vec3{28.8F, 0, 2.4F});
    Scenario scene;
    scene.launch({from.x * side, from.y, from.z}, {speed * side, 0, 0});
    scene.play(0.2F);
    CHECK(scene.count(EventKind::woodwork) == 1);
    CHECK(std::abs(scene.state.ball.position.x) < pitch.half_length);
    CHECK(scene.state.phase == Phase::play);
}

TEST_CASE("The net catches the ball") {
    Scenario scene;
    scene.launch({25, 1, 0.5F}, {40, 0, 2});
    scene.play(2.5F);
    CHECK(scene.count(EventKind::net) >= 1);
    CHECK(inside_net(scene.state.pitch, scene.state.ball));
}

TEST_CASE(
    "However it is hit, the ball enters and leaves a goal only by its mouth, and stays in the stadium") {
    const Pitch pitch;
    Random random(5);
    int entries = 0;
    int faults = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        Ball ball{.position = {random.between(24, 29), random.between(-9, 9), random.between(0, 5)},
                  .velocity = {random.between(0, 90), random.between(-60, 60), random.between(-25, 12)}};
        if (trial % 3 == 0) ball.position = {random.between(30, 32), 6, random.between(0, 4)};
        for (int tick = 0; tick < 90; ++tick) {
            const Ball before = ball;
            fly(ball, tuning::surfaces[trial % 3], tuning::tick_seconds);
            rebound(ball, pitch);
            const bool crossed = inside_net(pitch, ball) != inside_net(pitch, before);
            const bool by_mouth = std::min(ball.position.x, before.position.x) <= pitch.half_length;
            entries += crossed ? 1 : 0;
            faults +=
                (crossed && !by_mouth) || !(ball.position.x < pitch.half_length + pitch.run_off) ? 1 : 0;
        }
    }
    CHECK(entries > 100);
    CHECK(faults == 0);
}

TEST_CASE("The hardest shot does not pass through a player") {
    Scenario scene;
    scene.put(away_player, {GENERATE(range(10.0F, 10.4F, 0.1F)), 0});
    scene.launch({0, 0, 0}, {500, 0, 0});
    scene.play(0.5F);
    CHECK(scene.state.last_touch.player == away_player);
    CHECK(scene.state.ball.position.x < 10);
}

}  // namespace rotofoot::sim
