#include "game/sim/practice.hpp"

#include "game/sim/movement.hpp"
#include "game/sim/restarts.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {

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
    Player& player = state.players[state.drill.player];
    const vec2 spot = inside_pitch(state, state.drill.spot, 2);
    const vec2 facing = unit(target_goal(state, 0) - spot);
    drop_ball(state, spot + facing * tuning::carry_distance);
    place(player, spot, facing);
    give_ball(state, player);
}

void continue_practice(State& state) {
    const Possession& possession = state.possession;
    const int wait = state.phase == Phase::goal ? tuning::short_goal_ticks : tuning::ball_back_ticks;
    const bool dead = state.phase != Phase::play && phase_ticks(state) >= wait;
    const bool saved =
        !loose(state) && team_of(possession.owner) == 1 && state.tick - possession.since >= wait;
    if (dead || saved || state.wait_skipped) start_drill(state);
}

}  // namespace rotofoot::sim
