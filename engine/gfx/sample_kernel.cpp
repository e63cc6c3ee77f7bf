#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/sample_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

/// The upper left, lower left, upper right and lower right texel of each pixel.
HWY_INLINE Four load_corners(const std::uint32_t* pairs, const std::uint32_t* offsets) {
    const auto every_fourth = [&](int first) HWY_ATTR {
        return load_blocks(words,
                           [&](int block) { return pairs + std::size_t{2} * offsets[first + 4 * block]; });
    };
    return transpose({every_fourth(0), every_fourth(1), every_fourth(2), every_fourth(3)});
}

/// Mixes the corners once `widen` has turned them into halves.
template <typename Widen>
HWY_INLINE auto bilinear(const Four& corners, const std::uint32_t* fractions, Widen widen) {
    const WordVector weights = hn::Load(words, fractions);
    const HalfVector across = spread<0>(weights);
    return lerp(lerp(widen(corners.a), widen(corners.c), across),
                lerp(widen(corners.b), widen(corners.d), across), spread<1>(weights));
}

}  // namespace

void sample_lanes(const QuadPlane& plane, const Addresses& addresses, int count, Colours& colours) {
    const std::uint32_t* pairs = plane.pairs();
    const auto widen = [](WordVector texel) HWY_ATTR { return split(texel); };
    for (int i = 0; i < count; i += word_lanes) {
        const Four corners = load_corners(pairs, &addresses.offsets[i]);
        hn::Store(join(bilinear(corners, &addresses.fractions[i], widen)), words, &colours[i]);
    }
}

void sample_points_lanes(const QuadPlane& plane, const Addresses& addresses, int count, glm::ivec2 offset,
                         int scale, Points& points) {
    const auto widen = [](WordVector texel) HWY_ATTR { return hn::BitCast(halves, texel); };
    const auto place = [&](WordVector in_high_half, int by) HWY_ATTR {
        const auto value = hn::ShiftRight<16>(hn::BitCast(ints, in_high_half));
        return hn::Mul(hn::Add(value, hn::Set(ints, by)), hn::Set(ints, scale));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const Four corners = load_corners(plane.pairs(), &addresses.offsets[i]);
        const WordVector both = hn::BitCast(words, bilinear(corners, &addresses.fractions[i], widen));
        hn::Store(place(hn::ShiftLeft<16>(both), offset.x), ints, &points.u[i]);
        hn::Store(place(both, offset.y), ints, &points.v[i]);
    }
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(sample_lanes);
HWY_EXPORT(sample_points_lanes);

void stage::sample(const QuadPlane& plane, const Addresses& addresses, int count, Colours& colours) {
    HWY_DYNAMIC_DISPATCH(sample_lanes)(plane, addresses, count, colours);
}

void stage::sample_points(const QuadPlane& plane, const Addresses& addresses, int count, glm::ivec2 offset,
                          int scale, Points& points) {
    HWY_DYNAMIC_DISPATCH(sample_points_lanes)(plane, addresses, count, offset, scale, points);
}

}  // namespace rotofoot::gfx
#endif
