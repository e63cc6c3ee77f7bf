#include "game/sim/practice.hpp"

#include "game/sim/movement.hpp"
#include "game/sim/restarts.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {

namespace {

constexpr int sparring_partner = max_team_size + 1;

void stand_with_ball(State& state, Player& player, vec2 spot, vec2 facing) {
    drop_ball(state, spot + facing * tuning::carry_distance);
    place(player, spot, facing);
    give_ball(state, player);
}

}  // namespace

void drop_ball(State& state, vec2 spot) {
    enter_phase(state, Phase::play);
    state.ball.position = {inside_pitch(state, spot, 0), 0};
    state.ball.velocity = {};
    state.ball.spin = 0;
    for (Player& player : state.players) {
        if (!grounded(player)) start_action(player, Action::run);
    }
}

void start_drill(State& state) {
    const vec2 spot = inside_pitch(state, state.drill.spot, 2);
    state.players[sparring_partner].present = false;
    stand_with_ball(state, state.players[state.drill.player], spot, unit(target_goal(state, 0) - spot));
}

void send_opponent(State& state, vec2 spot, vec2 facing) {
    state.players[sparring_partner].present = true;
    stand_with_ball(state, state.players[sparring_partner], inside_pitch(state, spot, 2), facing);
}

void continue_practice(State& state) {
    const Possession& possession = state.possession;
    const int wait = state.phase == Phase::goal ? tuning::short_goal_ticks : tuning::ball_back_ticks;
    const bool dead = state.phase != Phase::play && phase_ticks(state) >= wait;
    const bool saved = possession.owner == keeper_of(state, 1).index && state.tick - possession.since >= wait;
    if (dead || saved || state.wait_skipped) start_drill(state);
}

}  // namespace rotofoot::sim
