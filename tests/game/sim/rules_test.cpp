#include "game/sim/periods.hpp"
#include "game/sim/shoot_out.hpp"
#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::sim {
namespace {

void score_on_the_right(Scenario& scene, int player) {
    drop_ball(scene.state, {});
    scene.launch({29, 2.5F, 0}, {30, 0, 0}, player);
    REQUIRE(scene.reaches(Phase::goal, 0.2F));
}

void run_out_clock(Scenario& scene) {
    drop_ball(scene.state, {0, 15});
    scene.state.ticks_left = 1;
    scene.tick();
}

void take_penalty(Scenario& scene, bool score) {
    REQUIRE(scene.becomes_ready());
    const int taker = scene.state.restart.taker;
    scene.commands[taker].aim = {30, score ? 2.2F : 7.0F};
    scene.press(taker, &Command::shoot, 0.3F);
    REQUIRE(scene.play_until(
        [&] { return scene.state.phase == Phase::penalty || scene.state.phase == Phase::full_time; }));
}

}  // namespace

TEST_CASE("A setup out of range is refused") {
    CHECK_THROWS_WITH(start({.team_size = 1}), mentions("from 2 to 11"));
    CHECK_THROWS_WITH(start({.team_size = 12}), mentions("not 12"));
    CHECK_THROWS_WITH(start({.half_seconds = 0}), mentions("half"));
}

TEST_CASE("At a kick-off every formation is in its own half, apart, and clear of the circle") {
    Setup setup{.team_size = GENERATE(range(min_team_size, max_team_size + 1))};
    setup.teams[0].formation = setup.teams[1].formation = static_cast<Formation>(GENERATE(range(0, 5)));
    const State state = start(setup);
    for (const Player& player : state.players) {
        if (!player.present || player.index == state.restart.taker) continue;
        CHECK(player.position.x * forward(state, player.team) < 0);
        CHECK(length(player.position) > (player.team == 1 ? state.pitch.circle_radius : 2));
        CHECK(std::ranges::count_if(state.players, [&](const Player& other) {
                  return other.present && within(other.position, player.position, 2 * player_radius);
              }) == 1);
    }
}

TEST_CASE("A goal needs all of the ball over the line, and the other team then kicks off") {
    Scenario scene;
    scene.launch({30.3F, 0, 0}, {});
    scene.play(0.5F);
    CHECK(scene.state.phase == Phase::play);
    score_on_the_right(scene, home_player);
    CHECK(scene.state.statistics[0].goals == 1);
    CHECK(scene.state.players[home_mate].action != Action::despair);
    const int clock = scene.state.ticks_left;
    scene.play(0.1F);
    CHECK(scene.state.players[home_mate].action == Action::celebrate);
    CHECK(scene.state.players[away_player].action == Action::despair);
    REQUIRE(scene.reaches(Phase::kick_off, 3.1F));
    CHECK(scene.state.restart.team == 1);
    CHECK(scene.state.ticks_left == clock);
}

TEST_CASE("An own goal counts for the other team, and is no shot") {
    Scenario scene;
    score_on_the_right(scene, away_player);
    CHECK(scene.count(EventKind::own_goal) == 1);
    CHECK(scene.state.statistics[0].goals == 1);
    CHECK(scene.state.statistics[0].shots == 0);
}

TEST_CASE("A ball that goes out is restarted by the right team, from the right place, within two seconds") {
    struct Case {
        vec3 from, velocity;
        int last;
        Phase phase;
        int team;
        vec2 spot;
    };
    const Case out =
        GENERATE(Case{{5, 18, 0}, {0, 20, 0}, home_player, Phase::throw_in, 1, {5, 19}},
                 Case{{29, 9, 0}, {20, 0, 0}, home_player, Phase::goal_kick, 1, {26.2F, 2.5F}},
                 Case{{29, 1, 5}, {20, 0, 0}, home_player, Phase::goal_kick, 1, {26.2F, 2.5F}},
                 Case{{29, 9, 0}, {20, 0, 0}, away_player, Phase::corner, 0, {29.4F, 18.4F}},
                 Case{{-29, -9, 0}, {-20, 0, 0}, home_player, Phase::corner, 1, {-29.4F, -18.4F}});
    Scenario scene;
    scene.launch(out.from, out.velocity, out.last);
    REQUIRE(scene.reaches(out.phase, 0.2F));
    REQUIRE(scene.becomes_ready());
    const int taker = scene.state.possession.owner;
    CHECK(team_of(taker) == out.team);
    CHECK(distance(ball_place(scene.state), out.spot) < 0.01F);
    CHECK(scene.state.statistics[out.team].corners == (out.phase == Phase::corner ? 1 : 0));

    scene.commands[taker] = {.move = {1, 0}};
    scene.play(0.5F);
    CHECK(distance(ball_place(scene.state), out.spot) < 0.01F);
    scene.press(taker, &Command::pass);
    scene.play(0.3F);
    CHECK(scene.state.phase == Phase::play);
}

TEST_CASE("A throw-in aimed off the pitch still goes onto it") {
    Scenario scene;
    scene.launch({5, 18, 0}, {0, 20, 0});
    scene.play(0.2F);
    REQUIRE(scene.becomes_ready());
    scene.commands[scene.state.restart.taker].aim = {15, 30};
    scene.press(scene.state.restart.taker, &Command::shoot);
    scene.play(0.7F);
    CHECK(scene.state.phase == Phase::play);
}

TEST_CASE("Teams change ends at half-time, and a level match ends in a draw") {
    Scenario scene;
    run_out_clock(scene);
    REQUIRE(scene.state.phase == Phase::half_time);
    REQUIRE(scene.reaches(Phase::kick_off));
    CHECK_FALSE(scene.state.home_attacks_right);
    CHECK(scene.state.restart.team == 1);
    CHECK(keeper_of(scene.state, 0).position.x > 25);
    run_out_clock(scene);
    CHECK(scene.state.phase == Phase::full_time);
    CHECK_FALSE(leader(scene.state));
}

TEST_CASE("A shot in the air when time runs out still counts") {
    Scenario scene;
    scene.put_on_ball(home_player, {8, 0});
    scene.press(home_player, &Command::shoot, 0.4F);
    scene.state.ticks_left = 1;
    CHECK(scene.reaches(Phase::goal, 2));
    CHECK(scene.reaches(Phase::half_time));
}

TEST_CASE("A level knockout goes to golden goal, and then to a shoot-out") {
    Scenario scene({.mode = Mode::knockout});
    for (int half = 0; half < 2; ++half) {
        run_out_clock(scene);
        REQUIRE(scene.reaches(Phase::kick_off));
    }
    REQUIRE(scene.state.period == Period::golden_goal);
    SECTION("the first goal wins") {
        score_on_the_right(scene, home_player);
        CHECK(scene.reaches(Phase::full_time));
        CHECK(leader(scene.state) == 0);
    }
    SECTION("or nobody scores") {
        run_out_clock(scene);
        CHECK(scene.reaches(Phase::penalty));
        CHECK(scene.state.period == Period::shoot_out);
    }
}

TEST_CASE("A shoot-out ends as soon as one team cannot catch up") {
    Scenario scene({.mode = Mode::shoot_out});
    for (int kick = 0; kick < 6; ++kick) {
        CHECK(scene.state.restart.team == kick % 2);
        take_penalty(scene, kick % 2 == 1);
    }
    CHECK(scene.state.phase == Phase::full_time);
    CHECK(leader(scene.state) == 1);
    CHECK(scene.state.penalties.scored[1] == 0b111);
    CHECK(scene.state.statistics[1].goals + scene.state.statistics[1].shots == 0);
}

TEST_CASE("In sudden death both teams take each round") {
    CHECK_FALSE(shoot_out_decided({.taken = {5, 5}, .goals = {4, 4}}));
    CHECK_FALSE(shoot_out_decided({.taken = {6, 5}, .goals = {5, 4}}));
    CHECK_FALSE(shoot_out_decided({.taken = {6, 5}, .goals = {4, 4}}));
    CHECK(shoot_out_decided({.taken = {6, 6}, .goals = {5, 4}}));
    CHECK(shoot_out_decided({.taken = {5, 4}, .goals = {3, 4}}));
}

}  // namespace rotofoot::sim
