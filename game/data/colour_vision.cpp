#include "game/data/colour_vision.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace rotofoot::data {
namespace {

using Matrix = std::array<std::array<float, 3>, 3>;

/// For each Vision, in linear RGB. From Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Matrix, every_vision.size()> seen_as{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.1523F, 1.0526F, -0.2049F}, {0.1145F, 0.7863F, 0.0992F}, {-0.0039F, -0.0481F, 1.0520F}}},
    {{{0.3673F, 0.8606F, -0.2280F}, {0.2801F, 0.6725F, 0.0474F}, {-0.0118F, 0.0429F, 0.9689F}}},
    {{{1.2555F, -0.0767F, -0.1788F}, {-0.0784F, 0.9308F, 0.1476F}, {0.0047F, 0.6914F, 0.3039F}}},
}};

/// Linear sRGB to CIE XYZ, scaled so that white is (1, 1, 1).
constexpr Matrix to_xyz{
    {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};

glm::vec3 mixed(const Matrix& matrix, glm::vec3 colour) {
    const auto row = [&](int i) {
        return std::clamp(matrix[i][0] * colour.x + matrix[i][1] * colour.y + matrix[i][2] * colour.z, 0.F,
                          1.F);
    };
    return {row(0), row(1), row(2)};
}

float linear_light(std::uint8_t channel) {
    const float value = static_cast<float>(channel) / 255;
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

glm::vec3 cielab(gfx::Rgb colour, Vision vision) {
    const glm::vec3 light{linear_light(colour.r), linear_light(colour.g), linear_light(colour.b)};
    const glm::vec3 xyz = mixed(to_xyz, mixed(seen_as[static_cast<int>(vision)], light));
    const auto felt = [](float value) {
        return value > 0.008856F ? std::cbrt(value) : 7.787F * value + 16.F / 116;
    };
    const float y = felt(xyz.y);
    return {116 * y - 16, 500 * (felt(xyz.x) - y), 200 * (y - felt(xyz.z))};
}

}  // namespace

float difference(gfx::Rgb a, gfx::Rgb b, Vision vision) {
    return glm::distance(cielab(a, vision), cielab(b, vision));
}

float least_difference(gfx::Rgb a, gfx::Rgb b) {
    float least = INFINITY;
    for (const Vision vision : every_vision) least = std::min(least, difference(a, b, vision));
    return least;
}

}  // namespace rotofoot::data
