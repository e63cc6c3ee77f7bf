#pragma once

#include <hwy/base.h>

#include <cstring>

#include "engine/gfx/stages.hpp"

// The stages that read tables. They are plain loops because a vector gather is slower than the loads it
// replaces.

namespace rotofoot::gfx::stage {

template <typename Value, typename Offset>
void fetch(const Value* table, const Offset* offsets, int count, Value* values) {
    HWY_UNROLL(8)
    for (int i = 0; i < count; ++i) values[i] = table[offsets[i]];
}

template <typename Texel>
void fetch_neighbours(const Texel* texels, int pitch, const Words& offsets, int count,
                      Neighbours<Texel>& found) {
    const Texel* below = texels + pitch;
    HWY_UNROLL(8)
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const std::uint32_t offset = offsets[i];
        std::memcpy(found.upper.data() + 2 * i, texels + offset, 2 * sizeof(Texel));
        std::memcpy(found.lower.data() + 2 * i, below + offset, 2 * sizeof(Texel));
    }
}

/// Locates, fetches and, if the grid is filtered, interpolates true-colour texels.
inline void sample(const std::uint32_t* texels, const Grid& grid, const Points& points, int count,
                   Colours& colours) {
    Addresses addresses;
    locate(points, count, grid, addresses);
    if (grid.quality == Quality::nearest)
        return fetch(texels, addresses.offsets.data(), count, colours.data());
    Neighbours<std::uint32_t> neighbours;
    fetch_neighbours(texels, grid.pitch, addresses.offsets, count, neighbours);
    interpolate(neighbours, addresses.fractions, count, colours);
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
