#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// Only + - * / and sqrt, which round alike everywhere: a seed must give the same match on every machine.
namespace rotofoot::sim {

using glm::vec2;
using glm::vec3;

inline vec2 flat(const vec3& v) {
    return {v.x, v.y};
}
inline float dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the right of `a`, as seen on the screen.
inline float cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline vec2 right_of(vec2 v) {
    return {-v.y, v.x};
}
inline float length(vec2 v) {
    return std::sqrt(dot(v, v));
}
inline float distance(vec2 a, vec2 b) {
    return length(b - a);
}
inline bool within(vec2 a, vec2 b, float range) {
    return dot(b - a, b - a) < range * range;
}
inline float sign(float value) {
    return value < 0 ? -1.0F : 1.0F;
}
inline float mix(float from, float to, float t) {
    return from + (to - from) * t;
}

/// 0 at `zero`, 1 at `one`, straight between them and level beyond.
inline float ramp(float value, float zero, float one) {
    return std::clamp((value - zero) / (one - zero), 0.0F, 1.0F);
}

inline vec2 unit(vec2 v, vec2 fallback = {1, 0}) {
    const float size = length(v);
    return size > 1e-4F ? v * (1 / size) : fallback;
}

inline vec2 limited(vec2 v, float longest) {
    const float squared = dot(v, v);
    return squared > longest * longest ? v * (longest / std::sqrt(squared)) : v;
}

/// A unit vector turned right by the angle whose tangent is given. Small angles equal their tangents.
inline vec2 turned(vec2 direction, float tangent) {
    return unit(direction + right_of(direction) * tangent);
}

/// Turns one unit vector towards another by no more than a small angle.
inline vec2 turned_towards(vec2 from, vec2 to, float radians) {
    const float side = cross(from, to);
    if (dot(from, to) > 0 && std::abs(side) <= radians) return to;
    return turned(from, sign(side) * radians);
}

inline vec2 nearest_on_segment(vec2 point, vec2 from, vec2 to) {
    const vec2 span = to - from;
    return from + span * ramp(dot(point - from, span), 0, dot(span, span) + 1e-6F);
}

/// Clamped to a rectangle about the origin.
inline vec2 clamped(vec2 point, float half_x, float half_y) {
    return {std::clamp(point.x, -half_x, half_x), std::clamp(point.y, -half_y, half_y)};
}

}  // namespace rotofoot::sim
