#include "game/sim/keeping.hpp"

#include "game/sim/aiming.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {
namespace {

/// The point of a keeper, who lies stretched out in a dive, that is nearest to the ball.
vec2 nearest_part(const Player& keeper, vec2 ball) {
    if (!diving(keeper)) return keeper.position;
    const vec2 along = right_of(keeper.facing) * (keeper.action == Action::dive_right ? 1.0F : -1.0F);
    const vec2 stretch =
        along * (tuning::dive_stretch * ramp(static_cast<float>(keeper.action_ticks), 0, 12));
    return nearest_on_segment(ball, keeper.position - stretch, keeper.position + stretch);
}

void credit_save(State& state, const Player& keeper) {
    const auto crossing = goal_line_crossing(state, 1 - keeper.team, unit(flat(state.ball.velocity)));
    if (crossing && std::abs(*crossing) < state.pitch.goal_half_width) {
        state.open_shot.shot.outcome = ShotOutcome::saved;
    }
}

/// A full hand beats the ball back out; fingertips only turn it aside.
void parry(State& state, Player& keeper, float stretch) {
    Ball& ball = state.ball;
    const float speed = length(flat(ball.velocity));
    const float out = forward(state, keeper.team);
    const float wing = sign(ball.position.y + ball.velocity.y * 0.05F - keeper.position.y * 0.5F);
    const float rebound = mix(0.6F, -1.2F, stretch) + state.random.error(0.2F);
    const vec2 direction = unit({out * rebound, wing});
    ball.velocity = {direction * (speed * 0.45F + 2), state.random.between(2, 7)};
    note_deflection(state, keeper);
    keeper.no_touch_until = state.tick + tuning::kick_ticks;
    announce(state, EventKind::parry, keeper.index, speed / tuning::hard_shot_speed);
}

}  // namespace

void start_dive(const State& state, Player& keeper) {
    const Command& command = keeper.command;
    vec2 leap = limited(
        dot(command.move, command.move) > 0.001F ? command.move : (command.aim - keeper.position) / 2.5F, 1);
    if (state.phase == Phase::penalty || state.period == Period::shoot_out) leap.x = 0;
    // He dives sideways, with his chest to the ball.
    const vec2 across = right_of(unit(leap, {0, 1}));
    keeper.facing = across * sign(dot(across, ball_place(state) - keeper.position));
    keeper.velocity = leap * tuning::dive_speed;
    start_action(keeper, cross(keeper.facing, leap) > 0 ? Action::dive_right : Action::dive_left,
                 tuning::dive_ticks);
}

bool handle_ball(State& state, Player& keeper) {
    const vec2 ball = ball_place(state);
    if (!within(ball, keeper.position, 3) || !keeper.present || !keeper.keeper) return false;
    if (state.tick < keeper.no_touch_until || state.possession.in_hands) return false;
    const bool lying = grounded(keeper) && keeper.action_ticks > tuning::leap_ticks;
    if (state.ball.position.z > (lying ? tuning::header_height : tuning::hand_height)) return false;
    if (!in_own_box(state, keeper.team, ball)) return false;
    // A ball that his own side has, or has passed to him, is for his feet.
    const int player = loose(state) ? state.flight.kicker : state.possession.owner;
    if (player != nobody && team_of(player) == keeper.team && state.flight.kind != KickKind::shot)
        return false;

    const float speed = length(flat(state.ball.velocity));
    const float reach = mix(tuning::easy_reach, tuning::hand_reach, ramp(speed, 8, 16));
    if (!within(ball, nearest_part(keeper, ball), reach)) return false;

    credit_save(state, keeper);
    const float wide = std::abs(cross(unit(flat(state.ball.velocity)), keeper.position - ball));
    const float stretch = ramp(wide, 0.3F, tuning::hand_reach + tuning::dive_stretch);
    if (speed > tuning::catch_speed * mix(1, 0.5F, stretch)) {
        parry(state, keeper, stretch);
    } else {
        give_ball(state, keeper, true);
        announce(state, EventKind::catch_ball, keeper.index, speed / tuning::hard_shot_speed);
    }
    return true;
}

}  // namespace rotofoot::sim
