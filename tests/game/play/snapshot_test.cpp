#include "game/play/match.hpp"
#include "game/sim/geometry.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::play {

TEST_CASE("Snapshots blend between ticks, but not across a jump") {
    const replay::Snapshot from = snapshot(start_match({}));
    replay::Snapshot to = from;
    ++to.tick;
    to.ball.position.x += 0.2F;
    to.players[1].position.y += 0.08F;
    to.players[2].position.x += 15;
    const replay::Snapshot between = replay::interpolate(from, to, 0.25F);
    CHECK(between.ball.position.x == Approx(0.05F));
    CHECK(between.players[1].position.y == Approx(from.players[1].position.y + 0.02F));
    CHECK(between.players[2].position == from.players[2].position);
}

TEST_CASE("Nobody and nothing jumps, except at the cut to a kick-off") {
    Match match = start_match({.seed = GENERATE(1U, 2U, 3U), .half_seconds = 45});
    replay::Snapshot before = snapshot(match);
    float player_step = 0;
    float ball_step = 0;
    while (!finished(match)) {
        advance(match);
        const replay::Snapshot now = snapshot(match);
        if (now.phase != sim::Phase::kick_off || before.phase == now.phase) {
            for (int i = 0; i < sim::max_players; ++i) {
                player_step =
                    std::max(player_step, sim::distance(before.players[i].position, now.players[i].position));
            }
            ball_step = std::max(
                ball_step, sim::distance(sim::flat(before.ball.position), sim::flat(now.ball.position)));
        }
        before = now;
    }
    CHECK(player_step < 0.45F);
    CHECK(ball_step < 0.8F);
}

TEST_CASE("The statistics agree with each other and with the score") {
    Match match = start_match({.seed = GENERATE(4U, 5U)});
    play_to_end(match);
    const sim::Statistics& both = statistics(match);
    CHECK(sim::possession(both, 0) + sim::possession(both, 1) == 100);
    for (int side = 0; side < 2; ++side) {
        const sim::TeamStatistics& team = both[side];
        CHECK(snapshot(match).score[side] == team.goals);
        CHECK(static_cast<int>(team.shot_map.size()) == team.shots);
        CHECK(std::ranges::count(team.shot_map, sim::ShotOutcome::goal, &sim::Shot::outcome) ==
              team.goals - team.own_goals);
        CHECK(std::ranges::all_of(team.shot_map, [](const sim::Shot& shot) { return shot.place.x > 0; }));
        CHECK(team.on_target <= team.shots);
        CHECK(team.passes_completed <= team.passes);
    }
}

}  // namespace rotofoot::play
