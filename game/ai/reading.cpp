#include "game/ai/reading.hpp"

namespace rotofoot::ai {
namespace {

float seconds_at(std::size_t step) {
    return static_cast<float>(step) * forecast_step;
}

/// Seconds before a player can start to run.
float delay_of(const State& state, const Player& player) {
    const int lying = grounded(player) ? player.action_length - player.action_ticks : 0;
    return static_cast<float>(std::max({lying, player.no_touch_until - state.tick, 0})) *
           tuning::tick_seconds;
}

}  // namespace

Forecast forecast(const State& state) {
    Forecast path;
    Ball ball = state.ball;
    for (vec3& place : path) {
        place = {inside_pitch(state, flat(ball.position), 0), ball.position.z};
        fly(ball, surface(state), forecast_step);
    }
    return path;
}

Meeting meeting(const State& state, const Forecast& path, const Player& player, float height) {
    // His momentum carries him on for as long as it takes to change direction.
    const float lag = tuning::run_speed / (2 * surface(state).grip);
    const vec2 start = player.position + player.velocity * lag;
    const float delay = lag + delay_of(state, player);
    for (std::size_t step = 0; step < path.size(); ++step) {
        const float range = 0.8F + std::max(0.0F, seconds_at(step) - delay) * tuning::run_speed;
        if (path[step].z < height && within(start, flat(path[step]), range)) {
            return {flat(path[step]), seconds_at(step)};
        }
    }
    const vec2 last = flat(path.back());
    return {last, std::max(seconds_at(path.size()), delay + distance(start, last) / tuning::run_speed)};
}

Meeting reception(const State& state, const Forecast& path, const Player& receiver) {
    const Meeting first = meeting(state, path, receiver);
    Meeting best = first;
    float least = 1e9F;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const float seconds = seconds_at(step);
        if (seconds < first.seconds || path[step].z > tuning::chest_height) continue;
        if (seconds > first.seconds + 0.4F) break;
        const vec2 place = flat(path[step]);
        const float effort =
            distance(place, receiver.position + receiver.velocity * (seconds * tuning::pass_lead));
        const float cost = effort + seconds * 5;
        if (cost >= least) break;
        least = cost;
        best = {place, seconds};
    }
    return room_at(state, receiver.team, best.place) > 1.5F + best.seconds * 5 ? best : first;
}

float room_at(const State& state, int team, vec2 place) {
    float least = 1e4F;
    for (const Player& opponent : squad(state, 1 - team)) {
        const vec2 gap = opponent.position - place;
        if (opponent.present) least = std::min(least, dot(gap, gap));
    }
    return std::sqrt(least);
}

float lane_safety(const State& state, int team, vec2 from, vec2 to, float speed) {
    const vec2 direction = unit(to - from);
    const float metres = distance(from, to);
    float margin = 10;
    for (const Player& opponent : squad(state, 1 - team)) {
        if (!outfield(opponent) || grounded(opponent)) continue;
        const vec2 offset = opponent.position + opponent.velocity * 0.12F - from;
        const float along = dot(offset, direction);
        if (along < -0.5F) continue;
        // Near the end of its way the receiver gets to the ball before anyone else can.
        const float contested = std::min(along, std::max(0.0F, metres - 2.5F));
        const float reach =
            tuning::hard_reach + std::max(0.0F, contested / speed - 0.25F) * tuning::run_speed;
        margin = std::min(margin, length(offset - direction * contested) - reach);
    }
    return ramp(margin, -1.1F, 0.9F);
}

float shot_quality(const State& state, int team, vec2 place) {
    const vec2 to_goal = target_goal(state, team) - place;
    const float metres = length(to_goal);
    const float nearness = ramp(metres, tuning::shooting_range, 5);
    return nearness * ramp(std::abs(to_goal.x), 0.15F * metres, 0.8F * metres + 0.01F);
}

float worth(const State& state, int team, vec2 place) {
    const Pitch& pitch = state.pitch;
    const float progress = 1 - std::max(0.0F, pitch.half_length - 4 - place.x * forward(state, team)) / 56;
    const float wing = tactics_of(state, team).wing_play * ramp(std::abs(place.y), 4, pitch.half_width - 5);
    return 0.1F + 0.55F * (progress < 0 ? progress * 0.3F : progress) +
           0.4F * shot_quality(state, team, place) + wing;
}

}  // namespace rotofoot::ai
