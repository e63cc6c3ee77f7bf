#include "engine/gfx/targets.hpp"

#include <cstring>

#include "engine/gfx/sprite.hpp"
#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX3_DL

namespace {

constexpr int tile_side = 8;
static_assert(tile_side == Scanner::band_height);

/// A window this tall is enough for a sprite that is hardly shrunk.
constexpr int fewer_rows = 12;

constexpr hn::ScalableTag<std::int8_t> signed_bytes;

/// One source coordinate of the 64 pixels of a tile, counted from the least of them. Every tile has the same.
class TileSteps {
public:
    HWY_INLINE explicit TileSteps(const Gradient& gradient) : least_(gradient) {
        const std::int64_t across = gradient.per_x * (tile_side - 1);
        const std::int64_t down = gradient.per_y * (tile_side - 1);
        const std::int64_t to_least = std::min<std::int64_t>(across, 0) + std::min<std::int64_t>(down, 0);
        least_.origin += to_least;
        reach_ = std::abs(across) + std::abs(down);

        const WordVector pixel = hn::Iota(words, 0);
        const WordVector first_two_rows =
            hn::Add(hn::Mul(hn::And(pixel, low_word(7)), low_word(gradient.per_x)),
                    hn::Mul(hn::ShiftRight<3>(pixel), low_word(gradient.per_y)));
        const auto rows_from = [&](int row) HWY_ATTR {
            return hn::BitCast(unsigned_halves,
                               hn::Add(first_two_rows, low_word(row * gradient.per_y - to_least)));
        };
        upper_room_ = hn::Not(hn::ConcatEven(unsigned_halves, rows_from(2), rows_from(0)));
        lower_room_ = hn::Not(hn::ConcatEven(unsigned_halves, rows_from(6), rows_from(4)));
        whole_ = hn::ConcatEven(
            bytes, hn::BitCast(bytes, hn::ConcatOdd(unsigned_halves, rows_from(6), rows_from(4))),
            hn::BitCast(bytes, hn::ConcatOdd(unsigned_halves, rows_from(2), rows_from(0))));
    }

    /// Whether all lie within that many texels, wherever in a texel the least falls.
    [[nodiscard]] bool fit(int texels) const { return reach_ < std::int64_t{texels - 1} * fixed_one; }

    /// For the tile whose top left pixel is (x, y).
    [[nodiscard]] std::int64_t least(int x, int y) const { return least_.at(x, y); }

    /// Each pixel's texel, counted from that of the coordinate `least`.
    [[nodiscard]] HWY_INLINE ByteVector beyond(std::int64_t least) const {
        const auto fraction = hn::Set(unsigned_halves, static_cast<std::uint16_t>(least));
        const hn::Mask<decltype(bytes)> carried{
            _mm512_kunpackd(hn::Gt(fraction, lower_room_).raw, hn::Gt(fraction, upper_room_).raw)};
        return hn::IfThenElse(carried, hn::Add(whole_, hn::Set(bytes, 1)), whole_);
    }

private:
    Gradient least_;
    std::int64_t reach_ = 0;
    ByteVector whole_;
    hn::Vec<decltype(unsigned_halves)> upper_room_,
        lower_room_;  ///< What can be added before the whole part grows.
};

HWY_INLINE bool can_tile(const Surface& target, const TileSteps& u_steps, const TileSteps& v_steps) {
    return u_steps.fit(window_side) && v_steps.fit(window_side) &&
           std::min(target.width, target.height) >= tile_side;
}

/// Texels numbered row by row through a window.
HWY_INLINE ByteVector places_of(ByteVector columns, ByteVector rows) {
    return hn::Add(columns, hn::BitCast(bytes, hn::ShiftLeft<4>(hn::BitCast(unsigned_halves, rows))));
}

HWY_INLINE ByteTable load_window(const std::uint8_t* corner, std::ptrdiff_t pitch) {
    const auto four_rows = [&](int first) HWY_ATTR {
        return load_blocks(bytes, [&](int block) { return corner + (first + block) * pitch; });
    };
    return {four_rows(0), four_rows(4), four_rows(8), four_rows(12)};
}

HWY_INLINE ByteVector load_tile(const std::uint8_t* corner, std::ptrdiff_t pitch) {
    __m512i tile = _mm512_setzero_si512();
    HWY_UNROLL(8)
    for (int row = 0; row < tile_side; ++row) {
        std::int64_t pixels = 0;
        std::memcpy(&pixels, corner + row * pitch, tile_side);
        tile = _mm512_mask_set1_epi64(tile, static_cast<__mmask8>(1 << row), pixels);
    }
    return {tile};
}

HWY_INLINE void store_tile(ByteVector pixels, std::uint8_t* corner, std::ptrdiff_t pitch) {
    alignas(64) std::array<std::uint8_t, 64> tile;
    hn::Store(pixels, bytes, tile.data());
    HWY_UNROLL(8)
    for (int row = 0; row < tile_side; ++row)
        std::memcpy(corner + row * pitch, &tile[row * tile_side], tile_side);
}

/// Where a window starts along one side of a sprite, and each pixel's texel in it. Those outside the sprite
/// take its transparent border.
struct WindowSide {
    std::ptrdiff_t start;
    ByteVector texels;
};

HWY_INLINE WindowSide window_within(const TileSteps& steps, std::int64_t least, int length, int window) {
    const int spanned = std::min(length, window);
    const std::int64_t start = std::clamp<std::int64_t>(least >> 16, 0, length - spanned);
    const auto lead =
        static_cast<std::int8_t>(std::clamp<std::int64_t>((least >> 16) - start, -window, window));
    const auto texels = hn::Add(hn::BitCast(signed_bytes, steps.beyond(least)), hn::Set(signed_bytes, lead));
    const auto last = hn::Set(signed_bytes, static_cast<std::int8_t>(spanned - 1));
    return {start, hn::BitCast(bytes, hn::Clamp(texels, hn::Zero(signed_bytes), last))};
}

struct SpriteTile {
    ByteVector indices, masks;
};

/// Four rows of texels fill the two registers that one shuffle reads.
HWY_INLINE SpriteTile shuffle_texels(const std::uint16_t* corner, std::ptrdiff_t pitch, int rows,
                                     ByteVector places) {
    const hn::Half<decltype(unsigned_halves)> one_row;
    const auto two_rows = [&](int first) HWY_ATTR {
        return hn::Combine(unsigned_halves, hn::LoadU(one_row, corner + (first + 1) * pitch),
                           hn::LoadU(one_row, corner + first * pitch))
            .raw;
    };
    const ByteVector quarter = hn::And(places, hn::Set(bytes, 0xC0));
    SpriteTile tile{hn::Add(places, places), hn::Add(hn::Add(places, places), hn::Set(bytes, 1))};
    HWY_UNROLL(4)
    for (int row = 0; row < window_side && (row < fewer_rows || row < rows); row += 4) {
        const __mmask64 here =
            hn::Eq(quarter, hn::Set(bytes, static_cast<std::uint8_t>(row * window_side))).raw;
        const __m512i upper = two_rows(row);
        const __m512i lower = two_rows(row + 2);
        tile = {{_mm512_mask2_permutex2var_epi8(upper, tile.indices.raw, here, lower)},
                {_mm512_mask2_permutex2var_epi8(upper, tile.masks.raw, here, lower)}};
    }
    return tile;
}

}  // namespace

// In both of these, a tile at the edge of the target steps back to overlap the one before.

bool copy_by_tiles_lanes(const Surface& target, const Mapping& mapping, const ConstSurface& source,
                         int wrap) {
    const Surface to = target;  // Copies, which the stores below cannot alias.
    const ConstSurface from = source;
    const TileSteps u_steps(mapping.u);
    const TileSteps v_steps(mapping.v);
    if (!can_tile(to, u_steps, v_steps)) return false;

    for (int top = 0; top < to.height; top += tile_side) {
        const int y = std::min(top, to.height - tile_side);
        for (int left = 0; left < to.width; left += tile_side) {
            const int x = std::min(left, to.width - tile_side);
            const std::int64_t u = u_steps.least(x, y);
            const std::int64_t v = v_steps.least(x, y);
            const ByteTable window = load_window(
                &from.at(static_cast<int>(u >> 16 & wrap), static_cast<int>(v >> 16 & wrap)), from.pitch);
            store_tile(window[places_of(u_steps.beyond(u), v_steps.beyond(v))], &to.at(x, y), to.pitch);
        }
    }
    return true;
}

bool stamp_by_tiles_lanes(const Surface& target, const Mapping& mapping, const IndexedSprite& sprite,
                          const Remap* remap) {
    const Surface to = target;
    const BasicSurface<const std::uint16_t> from = sprite.texels();
    const TileSteps u_steps(mapping.u);
    const TileSteps v_steps(mapping.v);
    if (!can_tile(to, u_steps, v_steps)) return false;

    const int rows = v_steps.fit(fewer_rows) ? fewer_rows : window_side;
    const Scanner scanner(mapping, sprite.outline(), to.bounds());
    for (int top = scanner.top(); top < scanner.bottom(); top += tile_side) {
        const int y = std::min(top, to.height - tile_side);
        const Scanner::Band band = scanner.band(top);
        const int right = std::ranges::max(band.right);
        for (int left = std::ranges::min(band.left); left < right; left += tile_side) {
            const int x = std::min(left, to.width - tile_side);
            const WindowSide u = window_within(u_steps, u_steps.least(x, y), from.width, window_side);
            const WindowSide v = window_within(v_steps, v_steps.least(x, y), from.height, rows);
            SpriteTile tile = shuffle_texels(from.pixels + v.start * from.pitch + u.start, from.pitch, rows,
                                             places_of(u.texels, v.texels));
            if (remap != nullptr) tile.indices = load_table(remap->data())[tile.indices];
            std::uint8_t* corner = &to.at(x, y);
            store_tile(hn::IfThenElse(hn::TestBit(tile.masks, hn::Set(bytes, 0x80)), tile.indices,
                                      load_tile(corner, to.pitch)),
                       corner, to.pitch);
        }
    }
    return true;
}

#else

bool copy_by_tiles_lanes(const Surface& /*target*/, const Mapping& /*mapping*/,
                         const ConstSurface& /*source*/, int /*wrap*/) {
    return false;
}

bool stamp_by_tiles_lanes(const Surface& /*target*/, const Mapping& /*mapping*/,
                          const IndexedSprite& /*sprite*/, const Remap* /*remap*/) {
    return false;
}

#endif

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(copy_by_tiles_lanes);
HWY_EXPORT(stamp_by_tiles_lanes);

bool stage::copy_by_tiles(const Surface& target, const Mapping& mapping, const ConstSurface& source,
                          int wrap) {
    return HWY_DYNAMIC_DISPATCH(copy_by_tiles_lanes)(target, mapping, source, wrap);
}

bool stage::stamp_by_tiles(const Surface& target, const Mapping& mapping, const IndexedSprite& sprite,
                           const Remap* remap) {
    return HWY_DYNAMIC_DISPATCH(stamp_by_tiles_lanes)(target, mapping, sprite, remap);
}

}  // namespace rotofoot::gfx
#endif
