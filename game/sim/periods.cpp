#include "game/sim/periods.hpp"

#include "game/sim/restarts.hpp"
#include "game/sim/shoot_out.hpp"

namespace rotofoot::sim {
namespace {

void end_match(State& state) {
    enter_phase(state, Phase::full_time);
    state.restart = {.team = leader(state).value_or(0)};
    for (Player& player : state.players) {
        if (!grounded(player)) start_action(player, Action::run);
    }
    announce(state, EventKind::full_time);
}

void end_period(State& state) {
    const bool needs_winner = state.setup.mode == Mode::knockout && !leader(state);
    if (state.period != Period::first_half && !needs_winner) {
        end_match(state);
        return;
    }
    enter_phase(state, Phase::half_time);
    announce(state, EventKind::half_time);
}

/// The referee lets a shot arrive, and an attack near the goal play out.
bool attack_under_way(const State& state) {
    if (state.ticks_left <= -tuning::added_ticks || state.possession.in_hands) return false;
    const int team = team_of(state.last_touch.player);
    return state.open_shot.shooter != nobody ||
           within(ball_place(state), target_goal(state, team), 2 * state.pitch.box_depth);
}

void next_penalty(State& state) {
    if (shoot_out_decided(state.penalties)) {
        end_match(state);
    } else {
        line_up_for_penalty(state);
    }
}

void end_wait(State& state) {
    if (state.phase == Phase::half_time) {
        start_period(state, static_cast<Period>(static_cast<int>(state.period) + 1));
    } else if (state.period == Period::golden_goal || state.ticks_left <= 0) {
        end_period(state);
    } else {
        line_up_for_kick_off(state, 1 - state.restart.team);
    }
}

}  // namespace

void start_period(State& state, Period period) {
    if (period == Period::shoot_out) {
        line_up_for_penalty(state);
        return;
    }
    const int half = state.setup.half_seconds * ticks_per_second;
    state.period = period;
    state.ticks_left = period == Period::golden_goal ? std::min(half, tuning::golden_goal_ticks) : half;
    state.home_attacks_right = period != Period::second_half;
    const bool away_won_toss = period == Period::golden_goal && state.random.chance(0.5F);
    line_up_for_kick_off(state, period == Period::second_half || away_won_toss ? 1 : 0);
}

void keep_time(State& state) {
    if (state.phase == Phase::full_time) return;
    if (state.period == Period::shoot_out) {
        const int decided = state.penalties.decided_at;
        if (state.wait_skipped || (decided != nobody && state.tick - decided >= tuning::short_goal_ticks))
            next_penalty(state);
    } else if (state.phase == Phase::goal || state.phase == Phase::half_time) {
        const int wait = state.phase == Phase::goal ? tuning::goal_ticks : tuning::half_time_ticks;
        if (phase_ticks(state) >= wait || state.wait_skipped) end_wait(state);
    } else if (state.phase == Phase::play) {
        if (--state.ticks_left <= 0 && !attack_under_way(state)) end_period(state);
    } else if (state.phase != Phase::kick_off && state.ticks_left > 0) {
        --state.ticks_left;
    }
}

std::optional<int> leader(const State& state) {
    const int lead = state.statistics[0].goals - state.statistics[1].goals + state.penalties.goals[0] -
                     state.penalties.goals[1];
    if (lead == 0) return std::nullopt;
    return lead > 0 ? 0 : 1;
}

}  // namespace rotofoot::sim
