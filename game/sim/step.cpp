#include "game/sim/step.hpp"

#include <stdexcept>
#include <string>

#include "game/sim/buttons.hpp"
#include "game/sim/control.hpp"
#include "game/sim/kicks.hpp"
#include "game/sim/movement.hpp"
#include "game/sim/periods.hpp"
#include "game/sim/practice.hpp"
#include "game/sim/restarts.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/shoot_out.hpp"
#include "game/sim/tackles.hpp"

namespace rotofoot::sim {
namespace {

void require_range(const char* what, int value, int low, int high) {
    if (value >= low && value <= high) return;
    throw std::runtime_error(std::string(what) + " must be from " + std::to_string(low) + " to " +
                             std::to_string(high) + ", not " + std::to_string(value));
}

void start_practice(State& state) {
    for (Player& player : state.players) {
        const int number = player.index % max_team_size;
        if (player.team == 1) {
            player.present = player.keeper;
            place(player, {state.pitch.half_length - 2, 0}, {-1, 0});
        } else {
            player.keeper = false;
            const int row = (number + 1) / 2;
            place(player, {4 - 2 * static_cast<float>(row), number % 2 == 0 ? 7 : -7}, {1, 0});
        }
    }
    state.referee.present = false;
    start_drill(state);
}

void move_players(State& state, const Commands& commands) {
    // The teams take turns to go first, so that neither gains from acting earlier in a tick.
    const int first = state.tick % 2 * max_team_size;
    for (int turn = 0; turn < max_players; ++turn) {
        Player& player = state.players[(first + turn) % max_players];
        if (!player.present && !player.walking_off) continue;
        if (player.action_length > 0 && ++player.action_ticks >= player.action_length)
            start_action(player, Action::run);
        if (player.walking_off) {
            walk_off(state, player);
            continue;
        }
        obey(state, player, commands[player.index]);
        if (restart_taken(state)) {
            state.phase = Phase::play;
            state.phase_since = state.tick;
        }
        if (!taking_restart(state, player)) move_player(state, player);
    }
    separate_players(state);
    if (state.referee.present && state.period != Period::shoot_out) move_referee(state);
}

void play_on(State& state) {
    apply_aftertouch(state);
    if (state.tick - state.last_touch.tick > tuning::stray_pass_ticks) state.flight.receiver = nobody;
    move_ball(state);
    if (state.period == Period::shoot_out) {
        if (!ball_out(state)) contest_ball(state);
        judge_penalty(state);
        return;
    }
    ++state.statistics[team_of(state.last_touch.player)].possession_ticks;
    judge_lines(state);
    resolve_tackles(state);
    if (state.phase == Phase::play) contest_ball(state);
}

}  // namespace

State start(const Setup& setup) {
    require_range("The team size", setup.team_size, setup.mode == Mode::practice ? 1 : min_team_size,
                  max_team_size);
    require_range("The seconds in a half", setup.half_seconds, 1, max_half_seconds);
    State state{.setup = setup, .pitch = pitch_for(setup), .random = Random(setup.seed)};
    for (int index = 0; index < max_players; ++index) {
        const int number = index % max_team_size;
        state.players[index] = {.index = index,
                                .team = team_of(index),
                                .present = number < setup.team_size,
                                .keeper = number == 0};
    }
    state.referee.present = true;
    if (practising(state)) {
        start_practice(state);
    } else {
        start_period(state, setup.mode == Mode::shoot_out ? Period::shoot_out : Period::first_half);
    }
    return state;
}

const Events& step(State& state, const Commands& commands) {
    state.events.clear();
    ++state.tick;
    move_players(state, commands);
    if (state.phase == Phase::play) {
        play_on(state);
    } else if (is_restart(state.phase) && !practising(state)) {
        prepare_restart(state);
    } else {
        move_ball(state);
        const bool won = state.phase == Phase::goal || (state.phase == Phase::full_time && leader(state));
        if (won) show_feelings(state, state.restart.team);
    }
    if (practising(state)) {
        continue_practice(state);
    } else {
        keep_time(state);
    }
    return state.events;
}

}  // namespace rotofoot::sim
