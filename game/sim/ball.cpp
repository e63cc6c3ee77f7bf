#include "game/sim/ball.hpp"

#include <array>

namespace rotofoot::sim {
namespace {

/// A line or a flat panel of the goal at +x, on the side of +y. The other three are its mirror images.
struct GoalPart {
    vec3 low, high;
    EventKind kind;
};

std::array<GoalPart, 5> goal_parts(const Pitch& pitch) {
    const float line = pitch.half_length;
    const float back = line + pitch.goal_depth;
    const float side = pitch.goal_half_width;
    const float top = pitch.goal_height;
    return {{{{line, side, 0}, {line, side, top}, EventKind::woodwork},
             {{line, -side, top}, {line, side, top}, EventKind::woodwork},
             {{back, -side, 0}, {back, side, top}, EventKind::net},
             {{line, side, 0}, {back, side, top}, EventKind::net},
             {{line, -side, top}, {back, side, top}, EventKind::net}}};
}

std::optional<Impact> rebound_from(Ball& ball, const GoalPart& part) {
    const bool wood = part.kind == EventKind::woodwork;
    const vec3 mirror{sign(ball.position.x), sign(ball.position.y), 1};
    const vec3 centre = ball.position * mirror + vec3{0, 0, ball_radius};
    const vec3 nearest{std::clamp(centre.x, part.low.x, part.high.x),
                       std::clamp(centre.y, part.low.y, part.high.y),
                       std::clamp(centre.z, part.low.z, part.high.z)};
    const vec3 away = (centre - nearest) * mirror;
    const float gap = std::sqrt(away.x * away.x + away.y * away.y + away.z * away.z);
    const float touching = ball_radius + (wood ? tuning::woodwork_radius : 0);
    if (gap >= touching || gap == 0) return std::nullopt;

    const vec3 normal = away / gap;
    ball.position += normal * (touching - gap);
    const float speed =
        -(ball.velocity.x * normal.x + ball.velocity.y * normal.y + ball.velocity.z * normal.z);
    if (speed <= 0) return std::nullopt;
    ball.velocity += normal * (speed * (1 + (wood ? tuning::woodwork_bounce : 0.1F)));
    if (!wood) ball.velocity *= mix(1, 0.3F, ramp(speed, 0, 6));
    ball.spin = 0;
    return Impact{part.kind, speed};
}

std::optional<Impact> rebound_from_boards(Ball& ball, const Pitch& pitch) {
    std::optional<Impact> impact;
    const vec2 limit = vec2{pitch.half_length, pitch.half_width} + (pitch.run_off - ball_radius);
    for (int axis = 0; axis < 2; ++axis) {
        if (std::abs(ball.position[axis]) <= limit[axis]) continue;
        const float side = sign(ball.position[axis]);
        const float speed = std::abs(ball.velocity[axis]);
        ball.position[axis] = side * limit[axis];
        ball.velocity[axis] = -side * speed * tuning::boards_bounce;
        ball.velocity[1 - axis] *= 0.7F;
        impact = Impact{EventKind::boards, speed};
    }
    return impact;
}

}  // namespace

float fly(Ball& ball, const tuning::Surface& surface, float seconds) {
    const bool rolling = ball.position.z <= 0 && ball.velocity.z <= 0;
    const vec2 before = limited(flat(ball.velocity), tuning::top_ball_speed);
    const float speed = length(before);
    const float braking =
        rolling ? speed * surface.rolling_drag + tuning::rolling_friction : speed * tuning::air_drag;
    const vec2 heading = turned(unit(before), ball.spin * seconds / std::max(speed, 14.0F));
    vec2 after = heading * std::max(0.0F, speed - braking * seconds);
    const vec2 travel = (before + after) * (seconds / 2);

    float height = 0;
    float rise = 0;
    float bounce = 0;
    if (!rolling) {
        rise = ball.velocity.z - tuning::gravity * seconds;
        height = ball.position.z + (ball.velocity.z + rise) * (seconds / 2);
        if (height <= 0) {
            bounce = -rise;
            height = 0;
            rise = bounce > 2 ? bounce * surface.bounce : 0;
            after *= mix(1, surface.skid, ramp(bounce, 2, 10));
        }
    }
    ball.position = {flat(ball.position) + travel, height};
    ball.velocity = {after, rise};
    ball.spin = speed > 0.5F ? ball.spin * (1 - tuning::spin_decay * seconds) : 0;
    return bounce;
}

void roll(Ball& ball) {
    const vec2 travel = flat(ball.velocity) * (ball.position.z > 0 ? 0.35F : 1.0F) * tuning::tick_seconds;
    ball.rolled += vec2{dot(ball.own_x, travel), cross(ball.own_x, travel)};
    const float angle = ball.spin * 0.5F * tuning::tick_seconds;
    ball.turn += angle;
    ball.own_x = turned(ball.own_x, angle + angle * angle * angle / 3);
}

std::optional<Impact> rebound(Ball& ball, const Pitch& pitch) {
    std::optional<Impact> impact;
    if (std::abs(ball.position.x) > pitch.half_length - 1) {
        for (const GoalPart& part : goal_parts(pitch)) {
            const auto hit = rebound_from(ball, part);
            if (!impact) impact = hit;
        }
        ball.position.z = std::max(0.0F, ball.position.z);
    }
    const auto boards = rebound_from_boards(ball, pitch);
    return impact ? impact : boards;
}

float seconds_to_land(const Ball& ball) {
    const float rise = ball.velocity.z;
    return (rise + std::sqrt(rise * rise + 2 * tuning::gravity * ball.position.z)) / tuning::gravity;
}

float carry(float seconds) {
    const float loss = tuning::air_drag * seconds;
    return seconds * (1 - loss / 2 + loss * loss / 6);
}

std::optional<vec2> landing(const Ball& ball, const tuning::Surface& surface) {
    // The peak is the same all through a flight, so the mark does not blink.
    const float peak = ball.position.z + ball.velocity.z * ball.velocity.z / (2 * tuning::gravity);
    if (peak < tuning::body_height) return std::nullopt;
    constexpr int steps = 16;
    const float seconds = seconds_to_land(ball) / steps;
    Ball future = ball;
    for (int i = 0; i < steps; ++i) fly(future, surface, seconds);
    return flat(future.position);
}

}  // namespace rotofoot::sim
