#pragma once

#include <hwy/base.h>

#include <bit>
#include <cstring>

#include "engine/gfx/stages.hpp"

// The stages that read tables. They are plain loops because a vector gather is slower than the loads it
// replaces. They go by whole groups, since a ragged last group would cost a mispredicted branch.

namespace rotofoot::gfx::stage {

constexpr int fetch_group = 16;

/// Calls `visit(i, offsets[i])` for the first `count` offsets, and for zeros up to a whole group.
template <typename Visit>
HWY_INLINE void for_each_offset(Words& offsets, int count, const Visit& visit) {
    std::memset(&offsets[count], 0, fetch_group * sizeof(std::uint32_t));
    for (std::ptrdiff_t group = 0; group < count; group += fetch_group) {
        HWY_UNROLL(8)
        for (int i = 0; i < fetch_group; i += 2) {
            static_assert(std::endian::native == std::endian::little);
            std::uint64_t two = 0;
            std::memcpy(&two, &offsets[group + i], sizeof two);
            visit(group + i, two & 0xFFFFFFFF);
            visit(group + i + 1, two >> 32);
        }
    }
}

template <typename Value>
void fetch(const Value* table, Words& offsets, int count, Buffer<Value>& values) {
    for_each_offset(offsets, count, [&](std::ptrdiff_t i, std::size_t offset) { values[i] = table[offset]; });
}

inline void fetch(const QuadPlane& plane, Words& offsets, int count, Colours& colours) {
    const std::uint32_t* pairs = plane.pairs();
    for_each_offset(offsets, count,
                    [&](std::ptrdiff_t i, std::size_t offset) { colours[i] = pairs[2 * offset]; });
}

template <typename Texel>
void fetch_quads(const BasicSurface<const Texel>& source, Words& offsets, int count,
                 Buffer<Texel, 4>& quads) {
    const Texel* upper = source.row(0);
    const Texel* lower = source.row(1);
    for_each_offset(offsets, count, [&](std::ptrdiff_t i, std::size_t offset) {
        std::memcpy(&quads[4 * i], upper + offset, 2 * sizeof(Texel));
        std::memcpy(&quads[4 * i + 2], lower + offset, 2 * sizeof(Texel));
    });
}

/// Samples at a mip level that need not be whole. `sample_level(n, colours)` samples level n.
template <typename SampleLevel>
void sample_between_levels(float level, int count, Colours& colours, const SampleLevel& sample_level) {
    const int finer = static_cast<int>(level);
    sample_level(finer, colours);
    const int weight = to_weight(level - static_cast<float>(finer));
    if (weight == 0) return;
    Colours coarser;
    sample_level(finer + 1, coarser);
    mix(colours, coarser, count, weight);
}

}  // namespace rotofoot::gfx::stage
