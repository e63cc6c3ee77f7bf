#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "engine/gfx/batch.hpp"
#include "engine/gfx/outline.hpp"
#include "engine/gfx/pose.hpp"

namespace rotofoot::gfx {

/// 1 in 16.16 fixed point.
constexpr int fixed_one = 1 << 16;

/// One coordinate of the source as a function of the target pixel, in 16.16 fixed point.
struct Gradient {
    std::int64_t origin = 0;  ///< At the centre of pixel (0, 0).
    std::int64_t per_x = 0;
    std::int64_t per_y = 0;

    [[nodiscard]] std::int64_t at(int x, int y) const { return origin + x * per_x + y * per_y; }
};

/// Takes each target pixel back to its point (u, v) of the source.
struct Mapping {
    Gradient u, v;
};

/// The mapping that puts `pivot` of the source at the pose's position. There is none if the pose is not
/// finite, is more than a million pixels away, or shrinks or enlarges more than 4096 times; such a pose draws
/// nothing.
std::optional<Mapping> invert(const Pose& pose, glm::dvec2 pivot);

/// Finds, row by row, the pixels of `clip` that a mapping takes inside an outline.
class Scanner {
public:
    Scanner(const Mapping& mapping, const Outline& outline, Rect clip);

    [[nodiscard]] int top() const { return top_; }
    [[nodiscard]] int bottom() const { return bottom_; }

    /// Rows are found several at a time, in a loop that compilers vectorise.
    static constexpr int band_height = 8;

    struct Band {
        std::array<int, band_height> left, right;
    };

    /// The rows from `y` down. An empty one may have its right before its left.
    [[nodiscard]] Band band(int y) const;

private:
    /// Two parallel edges of the outline on the target, at the top row. They are moved right by a pixel, so
    /// that truncating rounds up.
    struct Strip {
        float left, right, slope;
    };

    std::array<Strip, 4> strips_{};
    float left_, right_;
    int top_ = 0, bottom_ = 0;
};

template <typename Draw>
void for_each_batch(const Mapping& mapping, const Outline& outline, Rect clip, const Draw& draw) {
    const Scanner scanner(mapping, outline, clip);
    const auto rows = [&](const auto& add) {
        for (int y = scanner.top(); y < scanner.bottom(); y += Scanner::band_height) {
            const Scanner::Band band = scanner.band(y);
            const int height = std::min(Scanner::band_height, scanner.bottom() - y);
            for (int i = 0; i < height; ++i) add({band.left[i], y + i, band.right[i] - band.left[i]});
        }
    };
    batch_runs(rows, draw);
}

}  // namespace rotofoot::gfx
