#include "game/sim/aiming.hpp"

namespace rotofoot::sim {

GroundPass pass_to_point(const State& state, vec2 target) {
    const float metres = distance(ball_place(state), target);
    const float loss = metres * (surface(state).rolling_drag + tuning::rolling_friction / 16);
    const float speed =
        std::min(tuning::pass_arrival_speed + std::max(loss, metres * 0.6F), tuning::top_pass_speed);
    const float arrival = std::max(speed - loss, 2.0F);
    // Close to the logarithmic mean, which is the true mean speed under drag.
    const float mean_speed = (2 * std::sqrt(speed * arrival) + (speed + arrival) / 2) / 3;
    return {target, speed, metres / mean_speed};
}

GroundPass pass_to_player(const State& state, const Player& receiver) {
    const float seconds = std::min(1.2F, pass_to_point(state, receiver.position).seconds);
    const vec2 ahead = receiver.position + receiver.velocity * (seconds * tuning::pass_lead);
    return pass_to_point(state, inside_pitch(state, ahead, 1.5F));
}

float lob_seconds(float metres, float power) {
    return 0.85F + metres * 0.018F + power * 0.35F;
}

vec2 aim_direction(const State& state, const Player& player) {
    // An aim between a player and the ball at his feet must not send it backwards.
    const vec2 from_player = player.command.aim - player.position;
    if (player.command.rough_aim || length(from_player) < 3) return unit(from_player, player.facing);
    return unit(player.command.aim - ball_place(state), player.facing);
}

int pass_target(const State& state, const Player& player) {
    const Command& command = player.command;
    const vec2 aim = unit(command.aim - player.position, player.facing);
    const float cone = command.rough_aim ? tuning::rough_pass_cone : tuning::pass_cone;
    int best = nobody;
    float least = 1e9F;
    for (const Player& mate : squad(state, player.team)) {
        if (!mate.present || mate.index == player.index) continue;
        const vec2 offset = mate.position - player.position;
        const vec2 direction = unit(offset);
        if (dot(direction, aim) < cone) continue;
        const float far_off = command.rough_aim ? length(offset) : distance(mate.position, command.aim);
        const float cost = std::abs(cross(aim, direction)) * 30 + far_off + (mate.keeper ? 5.0F : 0.0F);
        if (cost < least) {
            least = cost;
            best = mate.index;
        }
    }
    return best;
}

std::optional<float> goal_line_crossing(const State& state, int team, vec2 direction) {
    if (direction.x * forward(state, team) < 0.01F) return std::nullopt;
    const vec2 ball = ball_place(state);
    return ball.y + direction.y * (target_goal(state, team).x - ball.x) / direction.x;
}

vec2 shot_direction(const State& state, const Player& player) {
    const vec2 aim = aim_direction(state, player);
    const vec2 goal = target_goal(state, player.team);
    const vec2 ball = ball_place(state);
    const vec2 to_goal = unit(goal - ball);
    if (!player.command.rough_aim || dot(aim, to_goal) < 0.6F || !within(ball, goal, 28)) return aim;
    const float corner = state.pitch.goal_half_width - 1;
    const float crossing = goal_line_crossing(state, player.team, aim).value_or(sign(aim.y) * corner);
    return unit(vec2{goal.x, std::clamp(crossing, -corner, corner)} - ball);
}

bool ball_arriving(const State& state, const Player& player) {
    if (!loose(state) || state.phase != Phase::play || state.tick < player.no_touch_until) return false;
    if (state.flight.receiver == player.index) return true;
    const vec2 ball = ball_place(state);
    const vec2 closing = flat(state.ball.velocity) - player.velocity;
    return within(nearest_on_segment(player.position, ball, ball + closing * 0.6F), player.position, 2);
}

}  // namespace rotofoot::sim
