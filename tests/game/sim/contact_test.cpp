#include "game/sim/restarts.hpp"
#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::sim {
namespace {

/// The away player slides into the back of a home player who stands at `spot` with the ball.
void foul_from_behind(Scenario& scene, vec2 spot) {
    drop_ball(scene.state, spot);
    scene.put_on_ball(home_player, spot);
    scene.put(away_player, spot - vec2{3, 0});
    scene.press(away_player, &Command::slide);
    scene.play(0.3F);
}

}  // namespace

TEST_CASE("A standing tackle from the front wins the ball, and one from too far leaves the tackler slow") {
    const float gap = GENERATE(3.2F, 6.0F);
    Scenario scene;
    scene.put_on_ball(home_player, {});
    const Player& tackler = scene.put(away_player, {gap, 0}, {-1, 0});
    scene.press(away_player, &Command::shoot);
    scene.commands[away_player].move = {0, 1};
    scene.play(0.4F);
    CHECK(has_ball(scene.state, tackler) == (gap < 4));
    CHECK((length(tackler.velocity) < 4) == (gap > 4));
    CHECK(scene.state.phase == Phase::play);
}

TEST_CASE("A dribbler who runs into an opponent loses the ball") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    scene.put(away_player, {6, 0}, {-1, 0});
    scene.commands[home_player].move = {1, 0};
    CHECK(scene.play_until([&] { return scene.state.possession.owner == away_player; }, 1));
}

TEST_CASE("A slide that gets the ball first is fair") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    scene.put(away_player, {4.5F, 0}, {-1, 0});
    scene.press(away_player, &Command::slide);
    scene.play(0.6F);
    CHECK(scene.count(EventKind::tackle) == 1);
    CHECK(scene.count(EventKind::foul) == 0);
}

TEST_CASE("Charging into a player's back is a free kick but no card") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    scene.put(away_player, {-2, 0});
    scene.press(away_player, &Command::shoot);
    CHECK(scene.reaches(Phase::free_kick, 0.3F));
    CHECK(scene.count(EventKind::yellow_card) == 0);
}

TEST_CASE("A slide from behind is a free kick and a yellow card, and a second is a red") {
    Scenario scene;
    foul_from_behind(scene, {5, 5});
    CHECK(scene.state.phase == Phase::free_kick);
    CHECK(scene.state.restart.team == 0);
    CHECK(distance(scene.state.restart.spot, {5, 5}) < 0.5F);
    CHECK(scene.state.players[home_player].action == Action::fall);
    CHECK(scene.count(EventKind::yellow_card) == 1);
    REQUIRE(scene.becomes_ready());
    CHECK(distance(scene.state.players[away_player].position, scene.state.restart.spot) > 5);

    foul_from_behind(scene, {-5, 5});
    CHECK(scene.count(EventKind::red_card) == 1);
    CHECK_FALSE(scene.state.players[away_player].present);
    CHECK(scene.state.players[away_player].walking_off);
    CHECK(scene.play_until([&] { return !scene.state.players[away_player].walking_off; }));
    CHECK(scene.state.statistics[1].fouls == 2);
}

TEST_CASE("A late slide does not stop a shot that is on its way") {
    Scenario scene;
    scene.put_on_ball(home_player, {12, 0});
    scene.put(away_player, {9, 0});
    scene.press(home_player, &Command::shoot);
    scene.press(away_player, &Command::slide);
    CHECK(scene.reaches(Phase::goal, 2));
}

TEST_CASE("A team's last outfield player is not sent off") {
    Scenario scene({.team_size = 2});
    for (int foul = 0; foul < 3; ++foul) foul_from_behind(scene, {0, 5});
    CHECK(scene.count(EventKind::foul) == 3);
    CHECK(scene.state.players[away_player].present);
}

TEST_CASE("A foul in the box is a penalty, with the keeper on his line and the box empty") {
    Scenario scene;
    scene.put(away_keeper, {26, -2});
    scene.put(away_player + 1, {28, -6});
    foul_from_behind(scene, {25, 5});
    REQUIRE(scene.state.phase == Phase::penalty);
    REQUIRE(scene.becomes_ready());
    CHECK(ball_place(scene.state) == penalty_spot(scene.state, 0));
    CHECK(scene.state.players[away_keeper].position.x > 29.5F);
    CHECK(scene.state.players[away_player].position.x < 20.1F);
    CHECK(scene.state.players[away_player + 1].position.x < 20.1F);
}

TEST_CASE("A keeper catches a soft shot and parries a hard one, and both count as on target") {
    const bool hard = GENERATE(false, true);
    Scenario scene;
    scene.put(away_keeper, {28, 0});
    scene.put_on_ball(home_player, {18, 0});
    scene.press(home_player, &Command::shoot, hard ? 0.6F : 0.02F);
    scene.play(0.8F);
    CHECK(scene.count(hard ? EventKind::parry : EventKind::catch_ball) == 1);
    CHECK(scene.state.possession.in_hands == !hard);
    settle_shot(scene.state);
    CHECK(scene.state.statistics[0].on_target == 1);
}

TEST_CASE("A dive reaches a shot that standing would not") {
    const bool dive = GENERATE(false, true);
    Scenario scene;
    const Player& keeper = scene.put(away_keeper, {29, 0}, {-1, 0});
    scene.launch({21, 2.4F, 0.5F}, {28, 0, 2});
    scene.commands[away_keeper] = {.aim = {29, 5}, .slide = dive};
    scene.tick();
    CHECK((keeper.action == Action::dive_left) == dive);
    scene.play(0.4F);
    CHECK((scene.state.phase == Phase::goal) == !dive);
}

TEST_CASE("A keeper has no hands outside his box, and a ball in his hands cannot be tackled") {
    const float x = GENERATE(15.0F, 25.0F);
    Scenario scene;
    scene.put(away_keeper, {x, 0}, {-1, 0});
    scene.launch({x - 4, 0, 0}, {10, 0, 0});
    scene.play(1);
    REQUIRE(scene.state.possession.owner == away_keeper);
    CHECK(scene.state.possession.in_hands == (x > 20));
    scene.put(home_player, {x - 3, 0});
    scene.press(home_player, &Command::shoot);
    scene.play(0.3F);
    CHECK((scene.state.possession.owner == away_keeper) == (x > 20));
}

}  // namespace rotofoot::sim
