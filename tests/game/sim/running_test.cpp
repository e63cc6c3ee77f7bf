#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::sim {
namespace {

float pace(bool with_ball, vec2 facing) {
    Scenario scene;
    const Player& player = with_ball ? scene.put_on_ball(home_player, {-20, 8}, facing)
                                     : scene.put(home_player, {-20, 8}, facing);
    scene.commands[home_player].move = {1, 0};
    scene.play(2);
    CHECK(has_ball(scene.state, player) == with_ball);
    return player.velocity.x;
}

}  // namespace

TEST_CASE("A player moves on the first tick, and runs the pitch in seven to eight seconds") {
    Scenario scene;
    const Player& player = scene.put(home_player, {-30, 8});
    scene.commands[home_player].move = {GENERATE(1.0F, 50.0F), 0};
    scene.tick();
    CHECK(player.position.x > -30);
    scene.play(7);
    CHECK(player.position.x < 30);
    scene.play(1);
    CHECK(player.position.x > 30);
}

TEST_CASE("Dribbling is at 90% of running speed, and at 70% backwards") {
    CHECK(pace(true, {1, 0}) == Approx(0.9F * pace(false, {1, 0})));
    CHECK(pace(true, {-1, 0}) == Approx(0.7F * pace(false, {-1, 0})));
}

TEST_CASE("A sprint is faster, takes longer touches, and runs out") {
    const auto longest_touch = [](bool sprint) {
        Scenario scene;
        const Player& player = scene.put_on_ball(home_player, {-25, 8});
        scene.commands[home_player].move = {1, 0};
        scene.commands[home_player].sprint = sprint;
        float longest = 0;
        for (int tick = 0; tick < 240; ++tick) {
            scene.tick();
            longest = std::max(longest, distance(player.position, ball_place(scene.state)));
        }
        CHECK(scene.count(EventKind::touch) >= 3);
        CHECK((player.velocity.x > tuning::run_speed) == sprint);
        scene.play(1.5F);
        CHECK(player.velocity.x < tuning::run_speed);
        return longest;
    };
    CHECK(longest_touch(true) > longest_touch(false) + 0.5F);
}

TEST_CASE("The ball goes round a player more slowly than he turns") {
    Scenario scene;
    const Player& player = scene.put_on_ball(home_player, {});
    scene.commands[home_player].aim = {-20, 1};
    scene.play(0.17F);
    CHECK(player.facing.x < -0.99F);
    CHECK(scene.state.ball.position.x > 0);
    scene.play(0.5F);
    CHECK(scene.state.ball.position.x < -0.9F);
}

TEST_CASE("Stopping takes further on ice") {
    const auto stopping_distance = [](Turf turf) {
        Scenario scene({.turf = turf});
        Player& player = scene.put(home_player, {0, 8});
        player.velocity = {tuning::run_speed, 0};
        scene.play(1);
        return player.position.x;
    };
    CHECK(stopping_distance(Turf::dry) < 0.7F);
    CHECK(stopping_distance(Turf::icy) > 2 * stopping_distance(Turf::dry));
}

TEST_CASE("Players do not run through each other, the nets or the boards") {
    Scenario scene;
    const Player& one = scene.put(home_player, {-5, 8});
    const Player& other = scene.put(away_player, {5, 8});
    const Player& third = scene.put(home_mate, {25, 0});
    scene.commands[home_player].move = scene.commands[home_mate].move = {1, 0};
    scene.commands[away_player].move = {-1, 0};
    CHECK_FALSE(scene.play_until([&] { return within(one.position, other.position, 1.1F); }, 8));
    CHECK(one.position.x == Approx(33 - player_radius));
    CHECK(third.position.x == Approx(30));
}

}  // namespace rotofoot::sim
