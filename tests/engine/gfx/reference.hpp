#pragma once

#include <cmath>

#include "engine/gfx/image.hpp"
#include "engine/gfx/pose.hpp"
#include "engine/gfx/quality.hpp"

// Sampling and blending as the textbook has them, in double precision. The tests and the benchmark hold the
// kernels to this.

namespace rotofoot::reference {

/// Premultiplied. The channels run to 255 and alpha to 1.
struct Colour {
    double r = 0, g = 0, b = 0, a = 0;

    Colour operator+(Colour other) const { return {r + other.r, g + other.g, b + other.b, a + other.a}; }
    Colour operator*(double factor) const { return {r * factor, g * factor, b * factor, a * factor}; }
};

struct Point {
    double x = 0, y = 0;
};

inline Colour opaque(gfx::Rgb colour) {
    return {1.0 * colour.r, 1.0 * colour.g, 1.0 * colour.b, 1};
}

inline Colour premultiplied(gfx::Rgba colour) {
    return opaque({colour.r, colour.g, colour.b}) * (colour.a / 255.0);
}

inline Colour over(Colour above, Colour below) {
    return above + below * (1 - above.a);
}

/// The point of the source that lies under the centre of target pixel (x, y).
inline Point source_point(const gfx::Pose& pose, glm::vec2 pivot, int x, int y) {
    const Point across{pose.x_axis.x, pose.x_axis.y};
    const Point down{pose.y_axis.x, pose.y_axis.y};
    const Point gap{x + 0.5 - pose.position.x, y + 0.5 - pose.position.y};
    const double area = across.x * down.y - across.y * down.x;
    return {pivot.x + (gap.x * down.y - gap.y * down.x) / area,
            pivot.y + (gap.y * across.x - gap.x * across.y) / area};
}

enum class Edge { transparent, wrap };

inline Colour texel(const gfx::Image& image, double column, double row, Edge edge) {
    if (edge == Edge::wrap) {
        column -= std::floor(column / image.width) * image.width;
        row -= std::floor(row / image.height) * image.height;
    }
    if (column < 0 || row < 0 || column >= image.width || row >= image.height) return {};
    return premultiplied(image.at(static_cast<int>(column), static_cast<int>(row)));
}

inline Colour sample(const gfx::Image& image, Point point, gfx::Quality quality,
                     Edge edge = Edge::transparent) {
    if (quality == gfx::Quality::nearest) {
        const Colour found = texel(image, std::floor(point.x), std::floor(point.y), edge);
        return found.a > 0.5 ? found * (1 / found.a) : Colour{};
    }
    const Point corner{std::floor(point.x - 0.5), std::floor(point.y - 0.5)};
    const Point share{point.x - 0.5 - corner.x, point.y - 0.5 - corner.y};
    const auto row = [&](double y) {
        return texel(image, corner.x, y, edge) * (1 - share.x) +
               texel(image, corner.x + 1, y, edge) * share.x;
    };
    return row(corner.y) * (1 - share.y) + row(corner.y + 1) * share.y;
}

}  // namespace rotofoot::reference
