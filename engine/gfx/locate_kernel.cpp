#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/locate_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

/// Calls `visit(i, u, v)` for each vector of the batch's points, after halving them `level` times and taking
/// off `lead`. A run's last vector reaches into the next run, which then writes over it.
template <typename Visit>
HWY_INLINE void for_each_point(const Batch& batch, const Mapping& full_size, int level, int lead,
                               Visit visit) {
    const auto at_level = [&](Gradient from) {
        return Gradient{(from.origin >> level) - lead, from.per_x >> level, from.per_y >> level};
    };
    const Mapping mapping{at_level(full_size.u), at_level(full_size.v)};
    const auto ramp = [](const Gradient& gradient) HWY_ATTR {
        return hn::Add(hn::Mul(hn::Iota(words, 0), low_word(gradient.per_x)), low_word(gradient.origin));
    };
    const WordVector u_start = ramp(mapping.u);
    const WordVector v_start = ramp(mapping.v);
    const WordVector u_step = low_word(mapping.u.per_x * word_lanes);
    const WordVector v_step = low_word(mapping.v.per_x * word_lanes);
    std::ptrdiff_t done = 0;
    for (const Run run : batch) {
        WordVector u = hn::Add(low_word(run.x * mapping.u.per_x + run.y * mapping.u.per_y), u_start);
        WordVector v = hn::Add(low_word(run.x * mapping.v.per_x + run.y * mapping.v.per_y), v_start);
        for (std::ptrdiff_t i = done; i < done + run.count; i += word_lanes) {
            visit(i, u, v);
            u = hn::Add(u, u_step);
            v = hn::Add(v, v_step);
        }
        done += run.count;
    }
    visit(done, u_start, v_start);  // So that a whole vector of addresses past the last run is valid too.
}

/// The low half of each word of `low` under the high half of each word of `high`.
HWY_INLINE HalfVector merge_halves(WordVector low, WordVector high) {
    return hn::OddEven(hn::BitCast(halves, high), hn::BitCast(halves, low));
}

template <bool filtered, bool wraps, typename Source>
HWY_INLINE void locate_as(const Grid& grid, Addresses& addresses, Source source) {
    constexpr int spare =
        filtered && !wraps ? 1 : 0;  // The top left texel of four must have others after it.
    const auto last_u = hn::Set(ints, (grid.size.width - spare) * fixed_one - 1);
    const auto last_v = hn::Set(ints, (grid.size.height - spare) * fixed_one - 1);
    const HalfVector strides = hn::BitCast(halves, hn::Set(ints, grid.pitch << 16 | 1));
    const auto confine = [](WordVector point, auto last) HWY_ATTR {
        const auto value = hn::BitCast(ints, point);
        return hn::BitCast(words, wraps ? hn::And(value, last) : hn::Clamp(value, hn::Zero(ints), last));
    };
    // The texel whose centre is before a point starts half a texel earlier.
    source(filtered ? fixed_one / 2 : 0,
           [&](std::ptrdiff_t i, WordVector free_u, WordVector free_v) HWY_ATTR {
               const WordVector u = confine(free_u, last_u);
               const WordVector v = confine(free_v, last_v);
               hn::StoreU(dot(merge_halves(hn::ShiftRight<16>(u), v), strides), words, &addresses.offsets[i]);
               if (!filtered) return;
               const auto fractions = hn::BitCast(unsigned_halves, merge_halves(u, hn::ShiftLeft<16>(v)));
               hn::StoreU(hn::BitCast(words, hn::ShiftRight<1>(fractions)), words, &addresses.fractions[i]);
           });
}

/// `source(lead, visit)` supplies the points, as for_each_point does.
template <typename Source>
HWY_INLINE void locate_from(const Grid& grid, Addresses& addresses, Source source) {
    if (grid.quality == Quality::filtered) {
        if (grid.wraps) return locate_as<true, true>(grid, addresses, source);
        return locate_as<true, false>(grid, addresses, source);
    }
    if (grid.wraps) return locate_as<false, true>(grid, addresses, source);
    locate_as<false, false>(grid, addresses, source);
}

}  // namespace

void walk_lanes(const Batch& batch, const Mapping& mapping, Points& points) {
    for_each_point(batch, mapping, 0, 0, [&](std::ptrdiff_t i, WordVector u, WordVector v) HWY_ATTR {
        hn::StoreU(hn::BitCast(ints, u), ints, &points.u[i]);
        hn::StoreU(hn::BitCast(ints, v), ints, &points.v[i]);
    });
}

void locate_lanes(const Batch& batch, const Mapping& mapping, const Grid& grid, Addresses& addresses) {
    locate_from(grid, addresses, [&](int lead, auto visit) HWY_ATTR {
        for_each_point(batch, mapping, grid.level, lead, visit);
    });
}

void locate_points_lanes(const Points& points, int count, const Grid& grid, Addresses& addresses) {
    locate_from(grid, addresses, [&](int lead, auto visit) HWY_ATTR {
        const auto load = [&](const std::int32_t* from) HWY_ATTR {
            return hn::Sub(hn::BitCast(words, hn::ShiftRightSame(hn::Load(ints, from), grid.level)),
                           low_word(lead));
        };
        for (int i = 0; i < count; i += word_lanes) visit(i, load(&points.u[i]), load(&points.v[i]));
    });
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(walk_lanes);
HWY_EXPORT(locate_lanes);
HWY_EXPORT(locate_points_lanes);

void stage::walk(const Batch& batch, const Mapping& mapping, Points& points) {
    HWY_DYNAMIC_DISPATCH(walk_lanes)(batch, mapping, points);
}

void stage::locate(const Batch& batch, const Mapping& mapping, const Grid& grid, Addresses& addresses) {
    HWY_DYNAMIC_DISPATCH(locate_lanes)(batch, mapping, grid, addresses);
}

void stage::locate_points(const Points& points, int count, const Grid& grid, Addresses& addresses) {
    HWY_DYNAMIC_DISPATCH(locate_points_lanes)(points, count, grid, addresses);
}

}  // namespace rotofoot::gfx
#endif
