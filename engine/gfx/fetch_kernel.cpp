#include "engine/gfx/targets.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/fetch_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

// The stages that read tables. Loading lane by lane is quicker than a vector gather, and than storing each
// value as it is read.

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

/// A ragged last group would cost a mispredicted branch, so the offsets are followed by zeros up to one.
constexpr int fetch_group = 16;

/// Fills 16 bytes. Each offset, in units of `stride` texels, gives one `Piece` from each of `rows`.
template <typename Piece, int stride, typename Texel, std::size_t row_count, int... lane>
HWY_INLINE void fetch_block(const std::array<const Texel*, row_count>& rows, const std::uint32_t* offsets,
                            std::uint8_t* to, std::integer_sequence<int, lane...> /*lanes*/) {
    const auto piece = [&](int at) HWY_ATTR {
        // One load for two offsets leaves more of them for the table.
        static_assert(std::endian::native == std::endian::little);
        const std::size_t pixel = at / row_count;
        std::uint64_t two = 0;
        std::memcpy(&two, offsets + pixel / 2 * 2, sizeof two);
        Piece value = 0;
        std::memcpy(&value, rows[at % row_count] + stride * (pixel % 2 == 0 ? two & 0xFFFFFFFF : two >> 32),
                    sizeof value);
        return value;
    };
    const hn::Full128<Piece> pieces;
    auto block = hn::Zero(pieces);
    ((block = hn::InsertLane(block, lane, piece(lane))), ...);
    const hn::Full128<std::uint8_t> sixteen_bytes;
    hn::Store(hn::BitCast(sixteen_bytes, block), sixteen_bytes, to);
}

template <typename Piece, int stride = 1, typename Texel, std::size_t row_count>
HWY_INLINE void fetch_pieces(const std::array<const Texel*, row_count> rows, Words& offsets, int count,
                             void* values) {
    constexpr int lanes = 16 / sizeof(Piece);
    constexpr int pixels = lanes / row_count;
    std::fill_n(&offsets[count], fetch_group, 0);
    auto* to = static_cast<std::uint8_t*>(values);
    for (std::ptrdiff_t group = 0; group < count; group += fetch_group) {
        HWY_UNROLL(8)
        for (int i = 0; i < fetch_group; i += pixels, to += 16) {
            fetch_block<Piece, stride>(rows, &offsets[group + i], to,
                                       std::make_integer_sequence<int, lanes>{});
        }
    }
}

}  // namespace

void fetch_bytes_lanes(const std::uint8_t* table, Words& offsets, int count, Bytes& values) {
    fetch_pieces<std::uint8_t>(std::array{table}, offsets, count, values.data());
}

void fetch_texels_lanes(const std::uint16_t* table, Words& offsets, int count,
                        Buffer<std::uint16_t>& values) {
    fetch_pieces<std::uint16_t>(std::array{table}, offsets, count, values.data());
}

void fetch_colours_lanes(const QuadPlane& plane, Words& offsets, int count, Colours& colours) {
    fetch_pieces<std::uint32_t, 2>(std::array{plane.pairs()}, offsets, count, colours.data());
}

void fetch_index_quads_lanes(const ConstSurface& source, Words& offsets, int count, IndexQuads& quads) {
    fetch_pieces<std::uint16_t>(std::array{source.row(0), source.row(1)}, offsets, count, quads.data());
}

void fetch_texel_quads_lanes(const BasicSurface<const std::uint16_t>& source, Words& offsets, int count,
                             TexelQuads& quads) {
    fetch_pieces<std::uint32_t>(std::array{source.row(0), source.row(1)}, offsets, count, quads.data());
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(fetch_bytes_lanes);
HWY_EXPORT(fetch_texels_lanes);
HWY_EXPORT(fetch_colours_lanes);
HWY_EXPORT(fetch_index_quads_lanes);
HWY_EXPORT(fetch_texel_quads_lanes);

void stage::fetch(const std::uint8_t* table, Words& offsets, int count, Bytes& values) {
    HWY_DYNAMIC_DISPATCH(fetch_bytes_lanes)(table, offsets, count, values);
}

void stage::fetch(const std::uint16_t* table, Words& offsets, int count, Buffer<std::uint16_t>& values) {
    HWY_DYNAMIC_DISPATCH(fetch_texels_lanes)(table, offsets, count, values);
}

void stage::fetch(const QuadPlane& plane, Words& offsets, int count, Colours& colours) {
    HWY_DYNAMIC_DISPATCH(fetch_colours_lanes)(plane, offsets, count, colours);
}

void stage::fetch_quads(const ConstSurface& source, Words& offsets, int count, IndexQuads& quads) {
    HWY_DYNAMIC_DISPATCH(fetch_index_quads_lanes)(source, offsets, count, quads);
}

void stage::fetch_quads(const BasicSurface<const std::uint16_t>& source, Words& offsets, int count,
                        TexelQuads& quads) {
    HWY_DYNAMIC_DISPATCH(fetch_texel_quads_lanes)(source, offsets, count, quads);
}

}  // namespace rotofoot::gfx
#endif
