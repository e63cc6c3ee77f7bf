#pragma once

#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {

/// A shape must fit 16.16 coordinates. One that reaches farther from its centre than this is not drawn.
constexpr float max_shape_reach = 30000;

/// Calls `draw(batch, points, mask)` for the pixels of `clip` near `shape`, which is centred on the pose.
template <typename Draw>
void for_each_covered_batch(const RoundShape& shape, const Pose& pose, Rect clip, const Draw& draw) {
    const float reach = shape.radius + 0.5F / shape.sharpness;
    const std::optional<Mapping> mapping = invert(pose, {0, 0});
    const bool drawable =
        mapping && shape.radius > 0 && shape.core.x + shape.core.y + reach < max_shape_reach;
    if (!drawable) return;
    for_each_batch(*mapping, outline_of(-shape.core, shape.core, reach), clip, [&](const Batch& batch) {
        Points points;
        Bytes mask;
        stage::walk(batch, *mapping, points);
        stage::cover_shape(points, batch.count, shape, mask);
        draw(batch, points, mask);
    });
}

}  // namespace rotofoot::gfx
