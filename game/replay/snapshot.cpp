#include "game/replay/snapshot.hpp"

#include <cmath>

namespace rotofoot::replay {
namespace {

template <typename T>
T between(const T& from, const T& to, float t) {
    return from + (to - from) * t;
}

float flat_length(glm::vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

/// Whether something was put at `to`, rather than having travelled there at `top_speed` or less.
bool was_placed(glm::vec2 from, glm::vec2 to, float top_speed, float seconds) {
    return flat_length(to - from) > 0.5F + top_speed * seconds;
}

void blend_figure(Figure& out, const Figure& from, const Figure& to, float t, float seconds) {
    if (!from.present || !to.present || was_placed(from.position, to.position, 20, seconds)) return;
    out.position = between(from.position, to.position, t);
    out.velocity = between(from.velocity, to.velocity, t);
    out.stride = between(from.stride, to.stride, t);
    const glm::vec2 facing = between(from.facing, to.facing, t);
    if (const float length = flat_length(facing); length > 0.1F) out.facing = facing / length;
    if (from.action == to.action && from.progress <= to.progress) {
        out.progress = between(from.progress, to.progress, t);
    }
}

void blend_ball(Ball& out, const Ball& from, const Ball& to, float t, float seconds) {
    if (was_placed({from.position.x, from.position.y}, {to.position.x, to.position.y}, 50, seconds)) return;
    out.position = between(from.position, to.position, t);
    out.velocity = between(from.velocity, to.velocity, t);
    out.rolled = between(from.rolled, to.rolled, t);
    out.turn = between(from.turn, to.turn, t);
}

}  // namespace

Snapshot interpolate(const Snapshot& from, const Snapshot& to, float t) {
    if (t <= 0) return from;
    if (t >= 1) return to;
    Snapshot out = t < 0.5F ? from : to;
    if (from.home_attacks_right != to.home_attacks_right) return out;

    const float seconds = std::abs(static_cast<float>(to.tick - from.tick)) / sim::ticks_per_second;
    if (from.phase == to.phase) out.phase_seconds = between(from.phase_seconds, to.phase_seconds, t);
    if (from.period == to.period) out.seconds_left = between(from.seconds_left, to.seconds_left, t);
    blend_ball(out.ball, from.ball, to.ball, t, seconds);
    for (int i = 0; i < sim::max_players; ++i) {
        blend_figure(out.players[i], from.players[i], to.players[i], t, seconds);
    }
    blend_figure(out.referee, from.referee, to.referee, t, seconds);
    return out;
}

}  // namespace rotofoot::replay
