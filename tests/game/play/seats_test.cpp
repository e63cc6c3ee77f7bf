#include "game/play/match_state.hpp"
#include "tests/game/play/survey.hpp"
#include "tests/game/sim/scenario.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::play {
namespace {

using sim::away_player;
using sim::home_mate;
using sim::home_player;

/// One person at home, in control of `home_player`.
struct Seated {
    Match match;
    sim::Command command;

    explicit Seated(const sim::Setup& setup, bool automatic = true)
        : match(start_match(setup, std::array{SeatSetup{0, automatic}})) {}

    explicit Seated(const sim::Scenario& scene, bool automatic = true)
        : Seated(scene.state.setup, automatic) {
        game() = scene.state;
        match.state().seats.places[0] = {.setup = {0, automatic}, .player = home_player};
    }

    sim::State& game() { return match.state().game; }
    int player() const { return snapshot(match).seats[0].player; }

    void play(float seconds) {
        for (int i = 0; i < sim::tuning::ticks(seconds); ++i) advance(match, {&command, 1});
    }

    void press(bool sim::Command::*button, float seconds = 0.05F) {
        command.*button = true;
        play(seconds);
        command.*button = false;
        play(0.01F);
    }
};

sim::Scenario about_to_pass() {
    sim::Scenario scene;
    scene.put_on_ball(home_player, {0, 10});
    scene.put(home_mate, {12, 10});
    return scene;
}

sim::Scenario defending_from_afar() {
    sim::Scenario scene;
    scene.put_on_ball(away_player, {10, 10}, {-1, 0});
    scene.put(home_player, {-15, 10});
    scene.put(home_mate, {2, 10});
    return scene;
}

}  // namespace

TEST_CASE("Control passes to the receiver, who meets the ball though the person still holds his old run") {
    Seated seated(about_to_pass());
    seated.command = {.move = {0, 1}, .aim = {12, 10}};
    seated.play(0.05F);
    CHECK(snapshot(seated.match).seats[0].pass_target == home_mate);
    seated.press(&sim::Command::pass);
    CHECK(seated.player() == home_mate);
    seated.play(0.85F);
    CHECK(statistics(seated.match)[0].passes_completed == 1);
}

TEST_CASE("A person who steers away from a pass is obeyed") {
    Seated seated(about_to_pass());
    seated.command.aim = {12, 10};
    seated.press(&sim::Command::pass);
    seated.game().players[home_mate].position.y += 3;
    seated.command.move = {0, 1};
    seated.play(0.3F);
    CHECK(seated.game().players[home_mate].velocity.y > 5);
}

TEST_CASE("Aftertouch stays with the kicker after control has moved on") {
    Seated seated(about_to_pass());
    seated.command.aim = {12, 10};
    seated.press(&sim::Command::pass, 0.3F);
    REQUIRE(seated.player() == home_mate);
    seated.command.sweep = {0, 0.3F};
    seated.play(0.1F);
    CHECK(seated.game().ball.spin > 3);
}

TEST_CASE("The meters show a charging shot and a charging lob") {
    const bool shot = GENERATE(true, false);
    Seated seated(about_to_pass());
    seated.command = {.shoot = shot, .pass = !shot};
    seated.play(0.41F);
    CHECK(snapshot(seated.match).seats[0].shot_charge == Approx(shot ? 0.67 : 0).margin(0.03));
    CHECK(snapshot(seated.match).seats[0].lob_charge == Approx(shot ? 0 : 0.5).margin(0.03));
}

TEST_CASE("Control moves to a clearly nearer team-mate by itself, or on the button when that is off") {
    const bool automatic = GENERATE(true, false);
    Seated seated(defending_from_afar(), automatic);
    seated.play(0.1F);
    CHECK(seated.player() == (automatic ? home_mate : home_player));
    if (automatic) return;
    seated.command.pass = true;
    seated.play(0.1F);
    CHECK(seated.player() == home_mate);
    CHECK(seated.game().players[home_mate].charging == sim::KickKind::none);
}

TEST_CASE("Control never moves in the middle of a charge") {
    sim::Scenario scene = defending_from_afar();
    scene.state.players[home_player].charging = sim::KickKind::shot;
    Seated seated(scene);
    seated.command.shoot = true;
    seated.play(0.4F);
    CHECK(seated.player() == home_player);
}

TEST_CASE("Control does not flicker while the other team has the ball") {
    Seated seated({.seed = 3, .half_seconds = 40});
    int player = seated.player();
    int since = 0;
    int switches = 0;
    while (!finished(seated.match)) {
        advance(seated.match);
        const sim::State& game = seated.game();
        const int now = seated.match.state().seats.places[0].player;
        if (now == player) continue;
        if (game.phase == sim::Phase::play && game.possession.owner >= sim::max_team_size && player != 0) {
            CHECK(game.tick - since >= sim::tuning::ticks(0.5F));
            ++switches;
        }
        player = now;
        since = game.tick;
    }
    CHECK(switches > 3);
}

TEST_CASE("A person's kick-off waits for him, then takes itself") {
    Seated seated(sim::Setup{});
    seated.play(4);
    CHECK(seated.game().phase == sim::Phase::kick_off);
    seated.play(2);
    CHECK(seated.game().phase == sim::Phase::play);
}

TEST_CASE("A person can take a kick-off by running with the ball") {
    Seated seated(sim::Setup{});
    seated.command = {.move = {0, 1}, .aim = {0, 15}};
    seated.play(1.1F);
    CHECK(seated.game().phase == sim::Phase::play);
    CHECK(seated.game().possession.owner == seated.player());
    CHECK(seated.game().ball.position.y > 2);
}

TEST_CASE("In a shoot-out a person takes a kick, then keeps goal, where his dive waits for the kick") {
    Seated seated({.mode = sim::Mode::shoot_out});
    seated.command.aim = {30, 2};
    seated.play(1.2F);
    seated.press(&sim::Command::shoot, 0.4F);
    while (seated.game().restart.team == 0) seated.play(0.1F);
    seated.play(1);
    REQUIRE(seated.player() == 0);
    seated.command.move = {-1, -1};
    seated.play(0.1F);
    const sim::Player& keeper = seated.game().players[0];
    CHECK(keeper.position.x > 29.5F);
    CHECK(keeper.position.y < -0.05F);
    seated.press(GENERATE(&sim::Command::shoot, &sim::Command::pass, &sim::Command::slide));
    CHECK(keeper.action == sim::Action::run);
    CHECK(snapshot(seated.match).seats[0].shot_charge == 1);
    while (seated.game().phase == sim::Phase::penalty) seated.play(0.01F);
    seated.play(0.01F);
    CHECK(keeper.action == sim::Action::dive_right);
}

TEST_CASE("Practice has no clock, and the ball comes back to the chosen spot") {
    Seated seated({.mode = sim::Mode::practice, .team_size = GENERATE(1, 2, 5), .half_seconds = 1});
    place_with_ball(seated.match, 0, {12, 6});
    seated.command.aim = GENERATE(glm::vec2{30, 0}, glm::vec2{12, 40});
    seated.press(&sim::Command::shoot, 0.2F);
    seated.play(4);
    const replay::Snapshot now = snapshot(seated.match);
    CHECK(now.ball.owner == now.seats[0].player);
    CHECK(sim::distance(now.players[now.ball.owner].position, {12, 6}) < 1);
    CHECK_FALSE(finished(seated.match));
    CHECK_THROWS(play_to_end(seated.match));
}

TEST_CASE("In practice an opponent waits with the ball, and a slide takes it off him") {
    Seated seated({.mode = sim::Mode::practice, .team_size = 2});
    place_opponent(seated.match, {10, 0}, {-1, 0});
    seated.command.aim = {9, 0};
    seated.play(3);
    REQUIRE(seated.game().possession.owner > sim::max_team_size);
    seated.command.move = {1, 0};
    seated.play(0.6F);
    seated.press(&sim::Command::slide, 0.4F);
    CHECK(seated.game().players[seated.player()].played_ball);
}

TEST_CASE("The wait after a goal can be skipped") {
    Match match = start_match({.seed = 1});
    while (snapshot(match).phase != sim::Phase::goal) advance(match);
    const Match copy = match;
    skip_wait(match);
    advance(match);
    CHECK(snapshot(match).phase == sim::Phase::kick_off);
    CHECK(snapshot(copy).phase == sim::Phase::goal);
}

TEST_CASE("Too many seats, or a seat on no team, are refused") {
    CHECK_THROWS_WITH(start_match({}, std::array<SeatSetup, 5>{}), mentions("four"));
    CHECK_THROWS_WITH(start_match({}, std::array{SeatSetup{2}}), mentions("team"));
}

TEST_CASE("Four people who hammer the controls never share a player, and the match ends") {
    const int round = GENERATE(range(0, 10));
    const sim::Setup setup{.seed = static_cast<std::uint64_t>(round),
                           .mode = sim::Mode::knockout,
                           .team_size = 2 + round,
                           .half_seconds = 15};
    const std::array<SeatSetup, 4> seats{{{0}, {round % 2}, {0, false}, {round % 3 == 0 ? 0 : 1}}};
    Match match = start_match(setup, seats);
    sim::Random random(setup.seed);
    std::array<sim::Command, 4> commands{};
    std::string fault;
    while (!finished(match) && fault.empty()) {
        const auto wild = [&](float size) {
            return random.chance(0.01F) ? std::nanf("") : random.between(-size, size);
        };
        commands[random.bits() % 4] = {{wild(2), wild(2)},  {wild(60), wild(1e30F)}, {wild(9), wild(9)},
                                       random.chance(0.3F), random.chance(0.3F),     random.chance(0.1F),
                                       random.chance(0.5F), random.chance(0.02F),    random.chance(0.5F)};
        for (int tick = 0; tick < 6; ++tick) play::advance(match, commands);
        const replay::Snapshot now = snapshot(match);
        fault = fault_in(now, sim::pitch_for(setup));
        for (const replay::Seat& seat : now.seats) {
            if (seat.player >= 0 && std::ranges::count(now.seats, seat.player, &replay::Seat::player) > 1)
                fault = "shared";
        }
    }
    INFO(fault);
    CHECK(fault.empty());
    CHECK(winner(match));
}

}  // namespace rotofoot::play
