#include "engine/gfx/resize.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace rotofoot::gfx {
namespace {

/// Premultiplied channels and alpha, each times an area. Whole numbers keep the result the same everywhere.
struct AreaSum {
    std::uint64_t r = 0, g = 0, b = 0, a = 0;

    void add(const AreaSum& other, std::uint64_t weight) {
        r += other.r * weight;
        g += other.g * weight;
        b += other.b * weight;
        a += other.a * weight;
    }
};

/// Calls `visit(old pixel, overlap)` for the old pixels under a new one. The overlaps add up to `old_count`.
template <typename Visit>
void for_each_overlap(int pixel, std::int64_t old_count, std::int64_t new_count, const Visit& visit) {
    const std::int64_t start = pixel * old_count;
    const std::int64_t end = start + old_count;
    for (std::int64_t old = start / new_count; old * new_count < end; ++old) {
        visit(static_cast<int>(old), std::min(end, (old + 1) * new_count) - std::max(start, old * new_count));
    }
}

Rgba average(const AreaSum& sum, std::uint64_t area) {
    if (2 * sum.a < area) return {};
    const auto rounded = [](std::uint64_t total, std::uint64_t count) {
        return static_cast<std::uint8_t>((total + count / 2) / count);
    };
    return {rounded(sum.r, sum.a), rounded(sum.g, sum.a), rounded(sum.b, sum.a), rounded(sum.a, area)};
}

}  // namespace

Image crop(const Image& image, Rect area) {
    Image part = blank_image(std::max(area.width, 0), std::max(area.height, 0));
    const Rect inside = intersect(area, {0, 0, image.width, image.height});
    for (int y = inside.y; y < inside.bottom(); ++y) {
        std::copy_n(&image.at(inside.x, y), inside.width, &part.at(inside.x - area.x, y - area.y));
    }
    return part;
}

Image resize(const Image& image, Size size) {
    Image result = blank_image(std::max(size.width, 0), std::max(size.height, 0));
    if (image.pixels.empty() || result.pixels.empty()) return result;
    std::vector<AreaSum> columns(image.width);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(columns, AreaSum{});
        for_each_overlap(y, image.height, size.height, [&](int old_y, std::uint64_t overlap) {
            const Rgba* pixel = &image.at(0, old_y);
            for (AreaSum& column : columns) {
                if (pixel->a != 0) column.add({pixel->r, pixel->g, pixel->b, 1}, pixel->a * overlap);
                ++pixel;
            }
        });
        for (int x = 0; x < size.width; ++x) {
            AreaSum sum;
            for_each_overlap(x, image.width, size.width,
                             [&](int old_x, std::uint64_t overlap) { sum.add(columns[old_x], overlap); });
            result.at(x, y) = average(sum, image.pixels.size());
        }
    }
    return result;
}

}  // namespace rotofoot::gfx
