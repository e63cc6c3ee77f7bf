#pragma once

#include "engine/gfx/canvas.hpp"
#include "engine/gfx/mapping.hpp"
#include "engine/gfx/quad_plane.hpp"

// The stages of the pipeline that batch.hpp describes. Each is one loop, vectorised for the processor it runs
// on, with the same result on all. `count` is the batch's; a stage may write a little past it in a Buffer.

namespace rotofoot::gfx {

class IndexedSprite;

/// Source coordinates in 16.16 fixed point.
struct Points {
    Buffer<std::int32_t> u, v;
};

/// How points become addresses in one plane of texels.
struct Grid {
    Size size;
    int pitch = 0;  ///< Less than 32768, like the size.
    Quality quality = Quality::nearest;
    int level = 0;       ///< Points are halved this many times first.
    bool wraps = false;  ///< Then the size is a power of two, followed by a copy of the first row and column.
};

struct Addresses {
    Words offsets;    ///< Of the nearest texel, or the top left one of four. Never outside the grid.
    Words fractions;  ///< Filtered only: the weight of the right texels, and above it that of the lower ones.
};

/// The four texels of an indexed sprite round each point, row by row.
using TexelQuads = Buffer<std::uint16_t, 4>;

/// The four pixels of a bitmap round each point, row by row.
using IndexQuads = Buffer<std::uint8_t, 4>;

/// A rectangle with half-sides `core` round the origin, grown by `radius`: a disc, a stroke or a rounded box.
struct RoundShape {
    glm::vec2 core{0, 0};
    float radius = 0;
    float hole = -1e9F;   ///< The radius of what is cut out again, to leave a ring.
    float sharpness = 1;  ///< The edge fades over 1 / sharpness.
};

/// The side of the square of texels that is read for one tile.
constexpr int window_side = 16;

/// A sharpness that leaves no pixel partly covered.
constexpr float hard_edge = 1e20F;

inline float edge_sharpness(Quality quality, float softness = 1) {
    return quality == Quality::nearest ? hard_edge : 1 / std::max(1.0F, softness);
}

namespace stage {

// locate_kernel.cpp
void walk(const Batch& batch, const Mapping& mapping, Points& points);
void locate(const Batch& batch, const Mapping& mapping, const Grid& grid, Addresses& addresses);
void locate_points(const Points& points, int count, const Grid& grid, Addresses& addresses);

// fetch_kernel.cpp. Each may write over the offsets that follow the first `count`.
void fetch(const std::uint8_t* table, Words& offsets, int count, Bytes& values);
void fetch(const std::uint16_t* table, Words& offsets, int count, Buffer<std::uint16_t>& values);
void fetch(const QuadPlane& plane, Words& offsets, int count, Colours& colours);
void fetch_quads(const ConstSurface& source, Words& offsets, int count, IndexQuads& quads);
void fetch_quads(const BasicSurface<const std::uint16_t>& source, Words& offsets, int count,
                 TexelQuads& quads);

// sample_kernel.cpp
void sample(const QuadPlane& plane, const Addresses& addresses, int count, Colours& colours);
/// Each texel holds two signed halves, u and v. The point is their mix, plus `offset`, times `scale`.
void sample_points(const QuadPlane& plane, const Addresses& addresses, int count, glm::ivec2 offset,
                   int scale, Points& points);

// quad_kernel.cpp: bilinear mixes of indexed texels.
void mix_texels(const TexelQuads& quads, const Words& fractions, int count, const PaletteLookup& palette,
                Colours& colours);
void mix_indices(const IndexQuads& quads, const Words& fractions, int count, const PaletteLookup& palette,
                 Colours& colours);
void mix_masks(const TexelQuads& quads, const Words& fractions, int count, Bytes& mask);

// tile_kernel.cpp
/// A short cut for nearest sampling, with the same result, on processors that shuffle bytes across registers.
/// Fills the target by tiles of 8 x 8, each shuffled out of one window of the source, whose corner is the
/// coordinates ANDed with `wrap`. Returns false, having drawn nothing, if the processor or the zoom forbids
/// it.
bool copy_by_tiles(const Surface& target, const Mapping& mapping, const ConstSurface& source, int wrap);
/// The same for the pixels of a sprite whose mask has its top bit set. `remap` may be null.
bool stamp_by_tiles(const Surface& target, const Mapping& mapping, const IndexedSprite& sprite,
                    const Remap* remap);

// cover_kernel.cpp
void cover_shape(const Points& points, int count, const RoundShape& shape, Bytes& mask);
/// The rectangle from the origin to `size`.
void cover_box(const Points& points, int count, Size size, float sharpness, Bytes& mask);
/// Keeps what lies within an angle of the u axis. `edge` is the unit vector at that angle.
void keep_wedge(const Points& points, int count, glm::vec2 edge, float sharpness, Bytes& mask);
void threshold(Bytes& mask, int count);

// index_kernel.cpp. Those that take pointers touch exactly `count` values.
/// Reads the batch's pixels from a surface whose top left corner is at `origin`.
void load(const Batch& batch, const ConstSurface& surface, Bytes& values, glm::ivec2 origin = {0, 0});
void store(const Batch& batch, const Bytes& values, const Surface& surface);
void expand(const std::uint8_t* indices, int count, const PaletteLookup& palette, std::uint32_t* colours);
void remap(const std::uint8_t* indices, int count, const Remap& table, std::uint8_t* result);
void unzip(const std::uint16_t* texels, int count, Bytes& indices, Bytes& mask);
/// Writes `indices` where the top bit of `mask` is set.
void put_selected(const Batch& batch, const Surface& surface, const Bytes& indices, const Bytes& mask);
/// Raises the surface to `mask` x weight where that is more.
void put_greater(const Batch& batch, const Surface& surface, Bytes& mask, int weight);
void mask_key(const Bytes& indices, int count, std::uint8_t key, Bytes& mask);

// blend_kernel.cpp
/// Makes opaque colours premultiplied ones whose alpha is `mask`.
void apply_mask(Colours& colours, const Bytes& mask, int count);
void mix(Colours& colours, const Colours& other, int count, int weight);
void overlay(Colours& colours, const Colours& above, int count);
// These four end the pipeline: they write the batch's pixels of the canvas. put_blended spoils `colours`.
void put_opaque(const Batch& batch, const Canvas& canvas, const Colours& colours);
void put_blended(const Batch& batch, const Canvas& canvas, Colours& colours, int weight);
void put_paint(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb colour, int weight);
void put_shadow(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb depth);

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

}  // namespace stage
}  // namespace rotofoot::gfx
