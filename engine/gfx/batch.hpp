#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/gfx/surface.hpp"

// Inside the engine, drawing is a pipeline. The pixels to draw are cut into batches, and each stage (locate,
// fetch, interpolate, blend) runs over a whole batch before the next starts. Short rows share a batch, so
// even a small sprite keeps the vectors full, and the table look-ups become plain loads, which beat vector
// gathers.

namespace rotofoot::gfx {

/// Small enough that every stage's buffer stays in the first-level cache.
constexpr int batch_capacity = 1024;

/// One value for each pixel of a batch, with room for a kernel to finish its last vector.
template <typename T, int per_pixel = 1>
struct alignas(64) Buffer : std::array<T, (batch_capacity + 64) * per_pixel> {};

using Bytes = Buffer<std::uint8_t>;
using Words = Buffer<std::uint32_t>;

/// Follows `count` bytes with zeros up to a multiple of the widest vector, and returns that multiple.
inline int pad(Bytes& bytes, int count) {
    std::fill_n(&bytes[count], 64, std::uint8_t{0});
    return (count + 63) & ~63;
}

/// Premultiplied 0xAARRGGBB.
using Colours = Words;

constexpr std::uint32_t pack(Rgb colour, std::uint32_t alpha = 255) {
    return alpha << 24 | std::uint32_t{colour.r} << 16 | std::uint32_t{colour.g} << 8 | colour.b;
}

/// Kernels multiply by weights of 15 bits, where this stands for 1.
constexpr int full_weight = 32767;

/// Clamps `share` to 0..1. Not-a-number gives 0.
constexpr int to_weight(float share) {
    return share > 0 ? static_cast<int>(std::min(share * 32768, float{full_weight})) : 0;
}

/// Neighbouring pixels of one row.
struct Run {
    int x, y, count;
};

struct Batch {
    std::array<Run, 64> runs;
    int run_count = 0;
    int count = 0;  ///< Pixels in all runs.

    [[nodiscard]] const Run* begin() const { return runs.data(); }
    [[nodiscard]] const Run* end() const { return runs.data() + run_count; }
};

/// Packs runs into batches and hands each to `draw`. `produce(add)` calls `add(run)` for each run, of any
/// length.
template <typename Produce, typename Draw>
void batch_runs(const Produce& produce, const Draw& draw) {
    Batch batch;
    int run_count = 0;  // Counted outside the batch, where the compiler can keep them in registers.
    int count = 0;
    const auto flush = [&] {
        batch.run_count = std::exchange(run_count, 0);
        batch.count = std::exchange(count, 0);
        draw(batch);
    };
    produce([&](Run run) {
        while (run.count > 0) {
            const int taken = std::min(run.count, batch_capacity);
            if (count + taken > batch_capacity || run_count == std::ssize(batch.runs)) flush();
            batch.runs[run_count++] = {run.x, run.y, taken};
            count += taken;
            run = {run.x + taken, run.y, run.count - taken};
        }
    });
    if (count > 0) flush();
}

template <typename Draw>
void for_each_batch(Rect area, const Draw& draw) {
    const auto rows = [&](const auto& add) {
        for (int y = area.y; y < area.bottom(); ++y) add({area.x, y, area.width});
    };
    batch_runs(rows, draw);
}

}  // namespace rotofoot::gfx
