#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

#include "game/replay/snapshot.hpp"

namespace rotofoot::replay {

/// A recording keeps one frame in this many ticks.
inline constexpr int ticks_per_frame = 4;

/// The ball at each tick from one frame to the next, both included. It alone turns sharply enough to need
/// them all.
using BallPath = std::array<glm::vec3, ticks_per_frame + 1>;

struct Frame {
    Snapshot snapshot;
    /// How far the ball was, at each tick since the frame before, from the straight line between the two.
    std::array<glm::vec3, ticks_per_frame - 1> ball_detour{};
};

/// A frame as whole numbers, one for each field.
inline constexpr std::size_t frame_columns = 360;
using Row = std::array<std::int32_t, frame_columns>;

struct Column {
    std::int32_t low = 0;
    std::int32_t high = 0;
    bool glides = false;  // Its next step is likely to equal its last, rather than to be none.
};

/// What each number of a row may hold.
const std::array<Column, frame_columns>& columns();

/// Rounds each field, and clamps it to its column's range.
Row pack(Frame frame);
Frame unpack(const Row& row);

}  // namespace rotofoot::replay
