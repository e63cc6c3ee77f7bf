#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/sample_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

/// Unsigned, so that coordinates wrap round instead of overflowing.
HWY_INLINE WordVector low_word(std::int64_t value) {
    return hn::Set(words, static_cast<std::uint32_t>(value));
}

template <Quality quality>
HWY_INLINE void locate_as(const Points& points, int count, const Grid& grid, Addresses& addresses) {
    constexpr bool filtered = quality == Quality::filtered;
    // The texel whose centre is before a point starts half a texel earlier, and must have one after it.
    const auto lead = hn::Set(words, fixed_one / 2);
    const int spare = filtered && !grid.wraps ? 1 : 0;
    const auto last_u = hn::Set(ints, (grid.size.width - spare) * fixed_one - 1);
    const auto last_v = hn::Set(ints, (grid.size.height - spare) * fixed_one - 1);
    const auto pitch = hn::Set(words, grid.pitch);
    const bool wraps = grid.wraps;
    const int level = grid.level;
    const auto confine = [&](const std::int32_t* from, auto last) HWY_ATTR {
        auto value = hn::ShiftRightSame(hn::Load(ints, from), level);
        if (filtered) value = hn::BitCast(ints, hn::Sub(hn::BitCast(words, value), lead));
        return hn::BitCast(words, wraps ? hn::And(value, last) : hn::Clamp(value, hn::Zero(ints), last));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const WordVector u = confine(&points.u[i], last_u);
        const WordVector v = confine(&points.v[i], last_v);
        const WordVector offset = hn::Add(hn::Mul(hn::ShiftRight<16>(v), pitch), hn::ShiftRight<16>(u));
        hn::Store(offset, words, &addresses.offsets[i]);
        if (!filtered) continue;
        const auto both = hn::Or(hn::And(u, hn::Set(words, 0xFFFF)), hn::ShiftLeft<16>(v));
        const auto weights = hn::ShiftRight<1>(hn::BitCast(unsigned_halves, both));
        hn::Store(hn::BitCast(words, weights), words, &addresses.fractions[i]);
    }
}

/// The bilinear mix of the texels round the pixels from `i` on, after `widen` has turned them into halves.
template <typename Widen>
HWY_INLINE auto bilinear(const Neighbours<std::uint32_t>& texels, const Words& fractions, int i,
                         Widen widen) {
    const WordVector weights = hn::Load(words, &fractions[i]);
    const auto across = [&](const std::uint32_t* pairs) HWY_ATTR {
        const WordVector first = hn::Load(words, pairs);
        const WordVector second = hn::Load(words, pairs + word_lanes);
        return lerp(widen(hn::ConcatEven(words, second, first)), widen(hn::ConcatOdd(words, second, first)),
                    spread<0>(weights));
    };
    return lerp(across(&texels.upper[2 * i]), across(&texels.lower[2 * i]), spread<1>(weights));
}

}  // namespace

void walk_lanes(const Batch& batch, const Mapping& mapping, Points& points) {
    const Mapping from = mapping;  // A copy, which the stores below cannot alias.
    const WordVector u_ramp = hn::Mul(hn::Iota(words, 0), low_word(from.u.per_x));
    const WordVector v_ramp = hn::Mul(hn::Iota(words, 0), low_word(from.v.per_x));
    const WordVector u_step = low_word(from.u.per_x * word_lanes);
    const WordVector v_step = low_word(from.v.per_x * word_lanes);
    int done = 0;
    for (const Run run : batch) {
        WordVector u = hn::Add(low_word(from.u.at(run.x, run.y)), u_ramp);
        WordVector v = hn::Add(low_word(from.v.at(run.x, run.y)), v_ramp);
        for (int i = 0; i < run.count; i += word_lanes) {
            hn::StoreU(hn::BitCast(ints, u), ints, &points.u[done + i]);
            hn::StoreU(hn::BitCast(ints, v), ints, &points.v[done + i]);
            u = hn::Add(u, u_step);
            v = hn::Add(v, v_step);
        }
        done += run.count;
    }
}

void locate_lanes(const Points& points, int count, const Grid& grid, Addresses& addresses) {
    if (grid.quality == Quality::nearest) return locate_as<Quality::nearest>(points, count, grid, addresses);
    locate_as<Quality::filtered>(points, count, grid, addresses);
}

void interpolate_lanes(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                       Colours& colours) {
    const auto widen = [](WordVector texel) HWY_ATTR { return split(texel); };
    for (int i = 0; i < count; i += word_lanes) {
        hn::Store(join(bilinear(texels, fractions, i, widen)), words, &colours[i]);
    }
}

void interpolate_masks_lanes(const Neighbours<std::uint16_t>& texels, const Words& fractions, int count,
                             Bytes& mask) {
    for (int i = 0; i < count; i += word_lanes) {
        const WordVector weights = hn::Load(words, &fractions[i]);
        const HalfVector sides =
            lerp(high_bytes(hn::Load(unsigned_halves, &texels.upper[2 * i])),
                 high_bytes(hn::Load(unsigned_halves, &texels.lower[2 * i])), spread<1>(weights));
        const HalfVector mixed = lerp(spread<0>(sides), spread<1>(sides), spread<0>(weights));
        store_bytes(hn::ShiftRight<16>(hn::BitCast(words, mixed)), &mask[i]);
    }
}

void interpolate_points_lanes(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                              glm::ivec2 offset, int scale, Points& points) {
    const auto widen = [](WordVector texel) HWY_ATTR { return hn::BitCast(halves, texel); };
    const auto place = [&](WordVector in_high_half, int by) HWY_ATTR {
        const auto value = hn::ShiftRight<16>(hn::BitCast(ints, in_high_half));
        return hn::Mul(hn::Add(value, hn::Set(ints, by)), hn::Set(ints, scale));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const WordVector both = hn::BitCast(words, bilinear(texels, fractions, i, widen));
        hn::Store(place(hn::ShiftLeft<16>(both), offset.x), ints, &points.u[i]);
        hn::Store(place(both, offset.y), ints, &points.v[i]);
    }
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(walk_lanes);
HWY_EXPORT(locate_lanes);
HWY_EXPORT(interpolate_lanes);
HWY_EXPORT(interpolate_masks_lanes);
HWY_EXPORT(interpolate_points_lanes);

void stage::walk(const Batch& batch, const Mapping& mapping, Points& points) {
    HWY_DYNAMIC_DISPATCH(walk_lanes)(batch, mapping, points);
}

void stage::locate(const Points& points, int count, const Grid& grid, Addresses& addresses) {
    HWY_DYNAMIC_DISPATCH(locate_lanes)(points, count, grid, addresses);
}

void stage::interpolate(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                        Colours& colours) {
    HWY_DYNAMIC_DISPATCH(interpolate_lanes)(texels, fractions, count, colours);
}

void stage::interpolate_masks(const Neighbours<std::uint16_t>& texels, const Words& fractions, int count,
                              Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(interpolate_masks_lanes)(texels, fractions, count, mask);
}

void stage::interpolate_points(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                               glm::ivec2 offset, int scale, Points& points) {
    HWY_DYNAMIC_DISPATCH(interpolate_points_lanes)(texels, fractions, count, offset, scale, points);
}

}  // namespace rotofoot::gfx
#endif
