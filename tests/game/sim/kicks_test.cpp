#include "game/sim/aiming.hpp"
#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::sim {
namespace {

Scenario after_shot(float seconds) {
    Scenario scene;
    scene.put_on_ball(home_player, {0, 0});
    scene.press(home_player, &Command::shoot, seconds);
    return scene;
}

/// How far to the right of its line a shot is after 18 m, with the mouse swept 5 m right after a wait.
float bend(float charge, float wait) {
    Scenario scene = after_shot(charge);
    const vec2 from = ball_place(scene.state);
    const vec2 line = unit(flat(scene.state.ball.velocity));
    scene.play(wait);
    scene.commands[home_player].sweep = {0, 5.0F / 12};
    scene.play(0.1F);
    scene.commands[home_player].sweep = {};
    scene.play_until([&] { return scene.state.ball.position.x > 19; });
    return cross(line, ball_place(scene.state) - from);
}

}  // namespace

TEST_CASE("A shot leaves on the tick of release, harder for up to 0.6 s of charge") {
    CHECK(after_shot(0.05F).count(EventKind::shot) == 1);
    CHECK(after_shot(0.3F).ball_speed() > after_shot(0.05F).ball_speed() + 3);
    CHECK(after_shot(0.62F).ball_speed() > after_shot(0.3F).ball_speed() + 3);
    CHECK(after_shot(2).ball_speed() == after_shot(0.62F).ball_speed());
}

TEST_CASE("A shot goes where the cursor is") {
    Scenario scene({.seed = GENERATE(range<std::uint64_t>(0, 8))});
    scene.put_on_ball(home_player, {16, -4});
    scene.commands[home_player].aim = {30, 1.8F};
    scene.press(home_player, &Command::shoot, 0.5F);
    REQUIRE(scene.reaches(Phase::goal, 1));
    CHECK(scene.state.ball.position.y == Approx(2).margin(0.7));
    CHECK(scene.state.statistics[0].shot_map[0].outcome == ShotOutcome::goal);
}

TEST_CASE("A rough aim near the goal is helped inside the posts, and a precise one is not") {
    const bool rough = GENERATE(false, true);
    Scenario scene;
    scene.put_on_ball(home_player, {18, 6});
    scene.commands[home_player] = {.aim = {30, 6}, .rough_aim = rough};
    scene.press(home_player, &Command::shoot, 0.4F);
    CHECK(scene.reaches(rough ? Phase::goal : Phase::goal_kick, 1));
}

TEST_CASE("A cancelled charge kicks nothing") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    scene.commands[home_player].shoot = true;
    scene.play(0.3F);
    scene.commands[home_player] = {.cancel = true};
    scene.tick();
    scene.commands[home_player] = {};
    scene.play(0.3F);
    CHECK(scene.state.possession.owner == home_player);
}

TEST_CASE("Aftertouch bends the ball for 0.3 s, and hard shots less") {
    CHECK(bend(0.6F, 0) > 1.5F);
    CHECK(bend(0.1F, 0) > bend(0.6F, 0) + 1);
    CHECK(bend(0.6F, 0.31F) == Approx(0).margin(0.01));
}

TEST_CASE("A pass picks the team-mate within about 20 degrees of the aim") {
    Scenario scene;
    Player& passer = scene.put_on_ball(home_player, {});
    scene.put(home_mate, {12, 0});
    passer.command.aim = {10, 3.5F};
    CHECK(pass_target(scene.state, passer) == home_mate);
    passer.command.aim = {10, 5};
    CHECK(pass_target(scene.state, passer) == nobody);
    passer.command.rough_aim = true;
    CHECK(pass_target(scene.state, passer) == home_mate);
}

TEST_CASE("A pass leads a runner on every turf") {
    Scenario scene({.turf = GENERATE(Turf::dry, Turf::wet, Turf::icy)});
    scene.put_on_ball(home_player, {});
    scene.put(home_mate, {13, -2}).velocity = {0, 8};
    scene.commands[home_mate].move = {0, 1};
    scene.press(home_player, &Command::pass);
    REQUIRE(scene.play_until([&] { return scene.state.possession.owner == home_mate; }));
    CHECK(scene.state.statistics[0].passes == 1);
    CHECK(scene.state.statistics[0].passes_completed == 1);
}

TEST_CASE("An intercepted pass is not completed") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    scene.put(home_mate, {14, 0});
    scene.put(away_player, {9, 0.5F});
    scene.press(home_player, &Command::pass);
    scene.play(1);
    CHECK(scene.state.possession.owner == away_player);
    CHECK(scene.state.statistics[0].passes_completed == 0);
}

TEST_CASE("A held pass is a lob, over an opponent and onto the cursor") {
    const vec2 cursor{GENERATE(2.0F, 18.0F), 0};
    Scenario scene;
    scene.put_on_ball(home_player, {-10, 0});
    scene.put(away_player, {-4, 0});
    scene.commands[home_player].aim = cursor;
    scene.press(home_player, &Command::pass, 0.3F);
    REQUIRE(scene.play_until([&] { return scene.count(EventKind::bounce) > 0; }));
    CHECK(scene.state.last_touch.player == home_player);
    CHECK(distance(ball_place(scene.state), cursor) < 1.3F);
}

TEST_CASE("A click just before the ball arrives strikes it first time, and an earlier one does not") {
    const auto [height, kind] =
        GENERATE(std::pair{0.0F, EventKind::shot}, std::pair{2.3F, EventKind::header});
    Scenario scene;
    scene.put(home_player, {15, 0});
    scene.launch({15, -3.3F, height}, {0, 14, 0}, home_mate);
    scene.press(home_player, &Command::shoot, 0.01F);
    scene.play(0.2F);
    CHECK(scene.count(kind) == 1);
    CHECK(scene.state.ball.velocity.x > 15);

    Scenario early;
    early.put(home_player, {15, 0});
    early.launch({15, -6, 0}, {0, 14, 0}, home_mate);
    early.press(home_player, &Command::shoot, 0.01F);
    early.play(0.6F);
    CHECK(early.state.possession.owner == home_player);
}

}  // namespace rotofoot::sim
