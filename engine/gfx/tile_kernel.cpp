#include "engine/gfx/targets.hpp"

#include <cstring>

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

/// One source coordinate of the 64 pixels of a tile, counted from the least of them. Every tile has the same.
struct TileSteps {
    std::int64_t least = 0;  ///< Relative to the tile's top left pixel.
    bool fits = false;       ///< Whether all lie in one window, wherever in a texel the least falls.
    alignas(64) std::array<std::uint16_t, 64> whole{};
    alignas(64) std::array<std::uint16_t, 64> room{};  ///< What can be added before the whole part grows.

    explicit TileSteps(const Gradient& gradient) {
        const std::int64_t across = gradient.per_x * (tile_side - 1);
        const std::int64_t down = gradient.per_y * (tile_side - 1);
        least = std::min<std::int64_t>(across, 0) + std::min<std::int64_t>(down, 0);
        fits = std::abs(across) + std::abs(down) < (window_side - 1) * fixed_one;
        for (int i = 0; i < 64; ++i) {
            const std::int64_t step = gradient.at(i % tile_side, i / tile_side) - gradient.origin - least;
            whole[i] = static_cast<std::uint16_t>(step >> 16);
            room[i] = static_cast<std::uint16_t>(~step);
        }
    }

    /// The column or row in the window of 32 pixels from `first` on, when the least coordinate is `start`.
    [[nodiscard]] HWY_INLINE auto in_window(std::int64_t start, int first) const {
        const auto fraction = hn::Set(unsigned_halves, static_cast<std::uint16_t>(start));
        const auto texel = hn::Load(unsigned_halves, &whole[first]);
        return hn::IfThenElse(hn::Gt(fraction, hn::Load(unsigned_halves, &room[first])),
                              hn::Add(texel, hn::Set(unsigned_halves, 1)), texel);
    }
};

HWY_INLINE ByteTable load_window(const std::uint8_t* corner, std::ptrdiff_t pitch) {
    const auto four_rows = [&](int first) HWY_ATTR {
        return load_blocks(bytes, [&](int block) { return corner + (first + block) * pitch; });
    };
    return {four_rows(0), four_rows(4), four_rows(8), four_rows(12)};
}

}  // namespace

bool copy_by_tiles_lanes(const Surface& target, const Mapping& mapping, const ConstSurface& source,
                         int wrap) {
    const Surface to = target;  // Copies, which the stores below cannot alias.
    const ConstSurface from = source;
    const Mapping back = mapping;
    const TileSteps u_steps(back.u);
    const TileSteps v_steps(back.v);
    if (!u_steps.fits || !v_steps.fits || std::min(to.width, to.height) < tile_side) return false;

    // The last tile of a row or column steps back to overlap the one before.
    for (int top = 0; top < to.height; top += tile_side) {
        const int y = std::min(top, to.height - tile_side);
        for (int left = 0; left < to.width; left += tile_side) {
            const int x = std::min(left, to.width - tile_side);
            const std::int64_t u = back.u.at(x, y) + u_steps.least;
            const std::int64_t v = back.v.at(x, y) + v_steps.least;
            const auto places = [&](int first) HWY_ATTR {
                return hn::BitCast(bytes, hn::Add(u_steps.in_window(u, first),
                                                  hn::ShiftLeft<4>(v_steps.in_window(v, first))));
            };
            const ByteTable window = load_window(
                &from.at(static_cast<int>(u >> 16 & wrap), static_cast<int>(v >> 16 & wrap)), from.pitch);
            alignas(64) std::array<std::uint8_t, 64> tile;
            hn::Store(window[hn::ConcatEven(bytes, places(32), places(0))], bytes, tile.data());
            HWY_UNROLL(8)
            for (int row = 0; row < tile_side; ++row)
                std::memcpy(&to.at(x, y + row), &tile[row * tile_side], tile_side);
        }
    }
    return true;
}

#else

bool copy_by_tiles_lanes(const Surface& /*target*/, const Mapping& /*mapping*/,
                         const ConstSurface& /*source*/, int /*wrap*/) {
    return false;
}

#endif

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(copy_by_tiles_lanes);

bool stage::copy_by_tiles(const Surface& target, const Mapping& mapping, const ConstSurface& source,
                          int wrap) {
    return HWY_DYNAMIC_DISPATCH(copy_by_tiles_lanes)(target, mapping, source, wrap);
}

}  // namespace rotofoot::gfx
#endif
