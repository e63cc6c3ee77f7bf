#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>

namespace rotofoot::view {

inline constexpr float pi = std::numbers::pi_v<float>;

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`, which may be the lower.
constexpr float ease(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// How far through a repeating cycle `seconds` is, from 0 to 1. Stays exact however long the game runs.
inline float cycle(double seconds, double per_second, float offset = 0) {
    const double turns = seconds * per_second + offset;
    return std::min(static_cast<float>(turns - std::floor(turns)), 0.99999F);
}

inline int rounded(float value) {
    return static_cast<int>(std::lround(value));
}

inline glm::vec2 unit_or(glm::vec2 vector, glm::vec2 otherwise) {
    const float length = glm::length(vector);
    return length > 1e-4F ? vector / length : otherwise;
}

}  // namespace rotofoot::view
