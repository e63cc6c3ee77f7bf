#include "engine/gfx/mapping.hpp"

#include <cmath>

namespace rotofoot::gfx {
namespace {

constexpr double max_distance = 1e6;
constexpr double max_scale = 4096;

std::int64_t to_fixed(double value) {
    return static_cast<std::int64_t>(value * fixed_one + std::copysign(0.5, value));
}

/// False for not-a-number.
bool within(glm::dvec2 value, double limit) {
    return std::abs(value.x) <= limit && std::abs(value.y) <= limit;
}

/// Steps are counted from the pixel under `position`, so clipping never changes how they round.
inline Gradient gradient(glm::dvec2 step, glm::dvec2 position, double pivot) {
    const glm::ivec2 pixel =
        glm::ivec2(position + max_distance) - static_cast<int>(max_distance);  // A quick floor.
    const glm::dvec2 to_centre = glm::dvec2(pixel) + 0.5 - position;
    Gradient result{to_fixed(pivot + step.x * to_centre.x + step.y * to_centre.y), to_fixed(step.x),
                    to_fixed(step.y)};
    result.origin = result.at(-pixel.x, -pixel.y);
    return result;
}

glm::dvec2 steps_of(const Gradient& gradient) {
    return glm::dvec2(gradient.per_x, gradient.per_y) / double{fixed_one};
}

}  // namespace

std::optional<Mapping> invert(const Pose& pose, glm::dvec2 pivot) {
    const glm::dvec2 x_axis = pose.x_axis;
    const glm::dvec2 y_axis = pose.y_axis;
    const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    if (area == 0 || !within(x_axis, max_scale) || !within(y_axis, max_scale)) return {};
    const glm::dvec2 u_step = glm::dvec2{y_axis.y, -y_axis.x} / area;
    const glm::dvec2 v_step = glm::dvec2{-x_axis.y, x_axis.x} / area;
    if (!within(u_step, max_scale) || !within(v_step, max_scale)) return {};
    if (!within(pose.position, max_distance) || !within(pivot, max_distance * max_distance)) return {};
    return Mapping{gradient(u_step, pose.position, pivot.x), gradient(v_step, pose.position, pivot.y)};
}

Scanner::Scanner(const Mapping& mapping, const Outline& outline, Rect clip)
    : left_(static_cast<float>(clip.x)), right_(static_cast<float>(clip.right())) {
    constexpr double slack = 1.0 / 64;  // Keeps a point on the outline inside it, however floats round.
    const glm::dvec2 u = steps_of(mapping.u);
    const glm::dvec2 v = steps_of(mapping.v);
    const glm::dvec2 origin = glm::dvec2(mapping.u.origin, mapping.v.origin) / double{fixed_one};
    const std::array steps{u, v, u + v, u - v};
    const std::array origins{origin.x, origin.y, origin.x + origin.y, origin.x - origin.y};
    const auto limits = [&](std::size_t i) {
        return glm::dvec2{outline.low[i] - slack, outline.high[i] + slack} - origins[i];
    };

    const double area = u.x * v.y - u.y * v.x;
    if (area == 0 || clip.empty()) return;
    const glm::dvec2 from_u = limits(0) * (-v.x / area);
    const glm::dvec2 from_v = limits(1) * (u.x / area);
    const auto row_after = [&](double y) {
        return static_cast<int>(std::clamp<double>(y + 1, clip.y, clip.bottom()));
    };
    top_ = row_after(std::min(from_u.x, from_u.y) + std::min(from_v.x, from_v.y));
    bottom_ = row_after(std::max(from_u.x, from_u.y) + std::max(from_v.x, from_v.y));

    for (std::size_t i = 0; i < strips_.size(); ++i) {
        const double run = steps[i].x == 0 ? 1e9 : 1 / steps[i].x;  // A level edge is a very shallow one.
        const glm::vec2 edges = (limits(i) - steps[i].y * top_) * run + 1.0;
        strips_[i] = {std::min(edges.x, edges.y), std::max(edges.x, edges.y),
                      static_cast<float>(-steps[i].y * run)};
    }
}

Scanner::Band Scanner::band(int y) const {
    const auto lesser = [](float a, float b) { return a < b ? a : b; };
    const auto greater = [](float a, float b) { return a > b ? a : b; };
    const auto [a, b, c, d] = strips_;
    const float first = left_;
    const float last = right_;
    const int start = y - top_;
    Band band{};
    for (int i = 0; i < band_height; ++i) {
        const auto row = static_cast<float>(start + i);
        const float left = greater(greater(a.left + a.slope * row, b.left + b.slope * row),
                                   greater(c.left + c.slope * row, d.left + d.slope * row));
        const float right = lesser(lesser(a.right + a.slope * row, b.right + b.slope * row),
                                   lesser(c.right + c.slope * row, d.right + d.slope * row));
        band.left[i] = static_cast<int>(lesser(greater(left, first), last));
        band.right[i] = static_cast<int>(greater(lesser(right, last), first));
    }
    return band;
}

}  // namespace rotofoot::gfx
