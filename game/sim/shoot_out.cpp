#include "game/sim/shoot_out.hpp"

#include "game/sim/movement.hpp"
#include "game/sim/restarts.hpp"
#include "game/sim/rules.hpp"

namespace rotofoot::sim {
namespace {

/// Forwards go first, and everyone has a turn before anyone has a second.
int next_taker(const State& state, int team) {
    BoundedList<int, max_team_size> takers;
    for (const Player& player : squad(state, team)) {
        if (outfield(player)) takers.add(player.index);
    }
    return takers[takers.size() - 1 - state.penalties.taken[team] % takers.size()];
}

}  // namespace

void line_up_for_penalty(State& state) {
    Penalties& penalties = state.penalties;
    const int team = penalties.taken[0] > penalties.taken[1] ? 1 : 0;
    penalties.decided_at = nobody;
    state.period = Period::shoot_out;
    state.ticks_left = 0;
    state.home_attacks_right = team == 0;
    enter_phase(state, Phase::penalty);
    const vec2 spot = penalty_spot(state, team);
    state.restart = {.team = team, .taker = next_taker(state, team), .spot = spot};
    for (Player& player : state.players) {
        // Two staggered rows for each team.
        const int number = player.index % max_team_size;
        const auto along = static_cast<float>(number) * 1.05F + 1.8F;
        place(player, {spot.x - (number % 2 == 0 ? 9.0F : 11.2F), player.team == 0 ? -along : along}, {1, 0});
    }
    place(state.players[keeper_of(state, 1 - team).index], {state.pitch.half_length - 0.4F, 0}, {-1, 0});
    place(state.referee, spot + vec2{-2, -7}, {0, 1});
    place_taker(state);
}

void judge_penalty(State& state) {
    Penalties& penalties = state.penalties;
    const int team = state.restart.team;
    const bool scored = ball_in_goal(state) && state.ball.position.x > 0;
    const bool spent = state.ball.velocity.x < 0.5F && phase_ticks(state) > tuning::ticks(0.7F);
    const bool over = ball_out(state) || !loose(state) || spent || phase_ticks(state) > tuning::ticks(3);
    if (!over || penalties.decided_at != nobody) return;

    penalties.decided_at = state.tick;
    if (scored) {
        if (penalties.taken[team] < 64) penalties.scored[team] |= std::uint64_t{1} << penalties.taken[team];
        ++penalties.goals[team];
        announce(state, EventKind::goal, state.restart.taker);
        enter_phase(state, Phase::goal);
    } else if (ball_out(state)) {
        announce(state, EventKind::near_miss, state.restart.taker);
    }
    ++penalties.taken[team];
}

bool shoot_out_decided(const Penalties& penalties) {
    const int rounds = std::max<int>(5, penalties.taken[0]);
    const auto beyond_reach = [&](int team) {
        return penalties.goals[team] > penalties.goals[1 - team] + rounds - penalties.taken[1 - team];
    };
    return beyond_reach(0) || beyond_reach(1);
}

}  // namespace rotofoot::sim
