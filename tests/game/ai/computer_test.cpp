#include "game/ai/computer.hpp"

#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::ai {
namespace {

/// Lets the computer play some players, while the rest do as the test says.
void let_play(Scenario& scene, std::initializer_list<int> players, float seconds) {
    Brain brain = start_brain(scene.state.setup);
    Commands thoughts{};
    for (int tick = 0; tick < tuning::ticks(seconds); ++tick) {
        think(brain, scene.state, thoughts);
        for (const int player : players) scene.commands[player] = thoughts[player];
        scene.tick();
    }
}

struct Habits {
    float passes = 0, lobs = 0, width = 0;
};

/// What the home team does over a few matches against a balanced one.
Habits habits_of(Style style) {
    Habits habits;
    float samples = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Setup setup{.seed = seed};
        setup.teams[0].style = style;
        State state = start(setup);
        Brain brain = start_brain(setup);
        Commands commands{};
        while (state.phase != Phase::full_time) {
            think(brain, state, commands);
            for (const Event& event : step(state, commands)) {
                if (event.team == 0 && event.kind == EventKind::pass) ++habits.passes;
                if (event.team == 0 && event.kind == EventKind::lob) ++habits.lobs;
            }
            if (state.tick % 30 != 0 || state.phase != Phase::play || loose(state)) continue;
            if (team_of(state.possession.owner) != 0) continue;
            ++samples;
            habits.width += std::abs(state.ball.position.y);
        }
    }
    habits.width /= samples;
    return habits;
}

/// Where the last defender settles while an opponent stands on the ball in his own half.
float defensive_line(Style style) {
    Setup setup;
    setup.teams[0].style = style;
    Scenario scene(setup);
    scene.put_on_ball(away_player, {10, 0}, {-1, 0});
    scene.put(3, {2, 0});
    scene.put(4, {6, 0});
    const Player& defender = scene.put(home_player, {-8, -5});
    let_play(scene, {home_player}, 3);
    return defender.position.x;
}

}  // namespace

TEST_CASE("A keeper starts to move between 0.15 and 0.3 s after a shot") {
    Setup setup;
    setup.teams[1].level = GENERATE(Level::easy, Level::normal, Level::hard);
    Scenario scene(setup);
    const Player& keeper = scene.put(away_keeper, {27.6F, 0});
    scene.put_on_ball(home_player, {10, 0});
    scene.commands[home_player] = {.aim = {30, 2.6F}, .shoot = true};
    Brain brain = start_brain(setup);
    Commands thoughts{};
    int kicked = 0;
    while (kicked == 0 || std::abs(keeper.velocity.y) < 0.3F) {
        think(brain, scene.state, thoughts);
        scene.commands[away_keeper] = thoughts[away_keeper];
        scene.commands[home_player].shoot = scene.state.tick < 150;
        scene.tick();
        if (kicked == 0 && loose(scene.state)) kicked = scene.state.tick;
        REQUIRE(scene.state.tick < 300);
    }
    CHECK(scene.state.tick - kicked >= tuning::ticks(0.15F));
    CHECK(scene.state.tick - kicked <= tuning::ticks(0.3F) + 1);
}

TEST_CASE("A keeper narrows the angle") {
    Scenario scene;
    const Player& keeper = scene.put(away_keeper, {29.5F, -2});
    scene.put_on_ball(home_player, {17, 9});
    let_play(scene, {away_keeper}, 2);
    CHECK(keeper.position.x < 28.5F);
    CHECK(distance(keeper.position, nearest_on_segment(keeper.position, ball_place(scene.state), {30, 0})) <
          0.6F);
}

TEST_CASE("A keeper comes for a loose ball and gives it to a team-mate") {
    Scenario scene;
    scene.put(away_keeper, {29, 0});
    scene.put(away_player, {14, 9});
    scene.launch({22, 3, 0}, {2, 0, 0});
    let_play(scene, {away_keeper}, 3.5F);
    CHECK(scene.count(EventKind::catch_ball) == 1);
    CHECK(scene.state.statistics[1].passes == 1);
}

TEST_CASE("A keeper gets back under a lob from the halfway line") {
    Scenario scene;
    scene.put(away_keeper, {26, 0});
    scene.put_on_ball(home_player, {});
    scene.commands[home_player].aim = {GENERATE(27.0F, 29.0F, 31.0F), 1.5F};
    scene.press(home_player, &Command::pass, 0.3F);
    let_play(scene, {away_keeper}, 3);
    CHECK(scene.count(EventKind::goal) == 0);
}

TEST_CASE("One defender presses and another covers behind him") {
    Scenario scene;
    scene.put_on_ball(home_player, {});
    const Player& presser = scene.put(away_player, {9, 3});
    const Player& cover = scene.put(away_player + 1, {14, -6});
    let_play(scene, {away_player, away_player + 1}, 1.1F);
    CHECK(within(presser.position, ball_place(scene.state), 4));
    CHECK(cover.position.x > presser.position.x + 3);
    CHECK(std::abs(cover.position.y) < 2);
}

TEST_CASE("A player who stands on the ball is robbed, whichever way he faces and whatever the level") {
    Setup setup;
    setup.teams[1].level = GENERATE(Level::easy, Level::hard);
    Scenario scene(setup);
    scene.put_on_ball(home_player, {}, {GENERATE(1.0F, -1.0F), 0});
    scene.put(away_player, {9, 0});
    let_play(scene, {away_player}, 4);
    CHECK(scene.count(EventKind::tackle) + scene.count(EventKind::foul) >= 1);
}

TEST_CASE("A loose ball is fetched directly, with no orbiting, on every turf") {
    Scenario scene({.turf = GENERATE(Turf::dry, Turf::wet, Turf::icy)});
    scene.put(home_player, {-4, 4}).velocity = {8, 3};
    let_play(scene, {home_player}, 1.6F);
    CHECK(scene.count(EventKind::touch) >= 1);
}

TEST_CASE("A player with a clear sight of goal shoots") {
    Scenario scene;
    scene.put(away_keeper, {29, 0});
    scene.put_on_ball(home_player, {19, 2});
    let_play(scene, {home_player}, 1);
    CHECK(scene.count(EventKind::shot) == 1);
}

TEST_CASE("Styles show in play") {
    const Habits passing = habits_of(Style::passing);
    CHECK(passing.passes > habits_of(Style::dribbling).passes * 1.25F);
    CHECK(habits_of(Style::direct).lobs > passing.lobs * 1.5F);
    CHECK(habits_of(Style::wings).width > passing.width + 1);
    CHECK(defensive_line(Style::pressing) > defensive_line(Style::counter) + 6);
}

}  // namespace rotofoot::ai
