#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/sample_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

struct Corners {
    WordVector upper_left, lower_left, upper_right, lower_right;
};

HWY_INLINE Corners load_corners(const std::uint32_t* pairs, const std::uint32_t* offsets) {
    const auto every_fourth = [&](int first) HWY_ATTR {
        return load_blocks(words,
                           [&](int block) { return pairs + std::size_t{2} * offsets[first + 4 * block]; });
    };
    const WordVector a = every_fourth(0);
    const WordVector b = every_fourth(1);
    const WordVector c = every_fourth(2);
    const WordVector d = every_fourth(3);
    const WordVector left_ac = hn::InterleaveLower(words, a, c);
    const WordVector left_bd = hn::InterleaveLower(words, b, d);
    const WordVector right_ac = hn::InterleaveUpper(words, a, c);
    const WordVector right_bd = hn::InterleaveUpper(words, b, d);
    return {hn::InterleaveLower(words, left_ac, left_bd), hn::InterleaveUpper(words, left_ac, left_bd),
            hn::InterleaveLower(words, right_ac, right_bd), hn::InterleaveUpper(words, right_ac, right_bd)};
}

/// Mixes the corners once `widen` has turned them into halves.
template <typename Widen>
HWY_INLINE auto bilinear(const Corners& corners, const std::uint32_t* fractions, Widen widen) {
    const WordVector weights = hn::Load(words, fractions);
    const HalfVector across = spread<0>(weights);
    return lerp(lerp(widen(corners.upper_left), widen(corners.upper_right), across),
                lerp(widen(corners.lower_left), widen(corners.lower_right), across), spread<1>(weights));
}

HWY_INLINE WordVector mix_colours(const Corners& corners, const std::uint32_t* fractions) {
    return join(bilinear(corners, fractions, [](WordVector texel) HWY_ATTR { return split(texel); }));
}

}  // namespace

void sample_lanes(const QuadPlane& plane, const Addresses& addresses, int count, Colours& colours) {
    const std::uint32_t* pairs = plane.pairs();
    for (int i = 0; i < count; i += word_lanes) {
        hn::Store(mix_colours(load_corners(pairs, &addresses.offsets[i]), &addresses.fractions[i]), words,
                  &colours[i]);
    }
}

void interpolate_lanes(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                       Colours& colours) {
    for (int i = 0; i < count; i += word_lanes) {
        const WordVector upper_a = hn::Load(words, &texels.upper[2 * i]);
        const WordVector upper_b = hn::Load(words, &texels.upper[2 * i + word_lanes]);
        const WordVector lower_a = hn::Load(words, &texels.lower[2 * i]);
        const WordVector lower_b = hn::Load(words, &texels.lower[2 * i + word_lanes]);
        const Corners corners{hn::ConcatEven(words, upper_b, upper_a),
                              hn::ConcatEven(words, lower_b, lower_a), hn::ConcatOdd(words, upper_b, upper_a),
                              hn::ConcatOdd(words, lower_b, lower_a)};
        hn::Store(mix_colours(corners, &fractions[i]), words, &colours[i]);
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

void sample_points_lanes(const QuadPlane& plane, const Addresses& addresses, int count, glm::ivec2 offset,
                         int scale, Points& points) {
    const auto widen = [](WordVector texel) HWY_ATTR { return hn::BitCast(halves, texel); };
    const auto place = [&](WordVector in_high_half, int by) HWY_ATTR {
        const auto value = hn::ShiftRight<16>(hn::BitCast(ints, in_high_half));
        return hn::Mul(hn::Add(value, hn::Set(ints, by)), hn::Set(ints, scale));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const Corners corners = load_corners(plane.pairs(), &addresses.offsets[i]);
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
HWY_EXPORT(interpolate_lanes);
HWY_EXPORT(interpolate_masks_lanes);
HWY_EXPORT(sample_points_lanes);

void stage::sample(const QuadPlane& plane, const Addresses& addresses, int count, Colours& colours) {
    HWY_DYNAMIC_DISPATCH(sample_lanes)(plane, addresses, count, colours);
}

void stage::interpolate(const Neighbours<std::uint32_t>& texels, const Words& fractions, int count,
                        Colours& colours) {
    HWY_DYNAMIC_DISPATCH(interpolate_lanes)(texels, fractions, count, colours);
}

void stage::interpolate_masks(const Neighbours<std::uint16_t>& texels, const Words& fractions, int count,
                              Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(interpolate_masks_lanes)(texels, fractions, count, mask);
}

void stage::sample_points(const QuadPlane& plane, const Addresses& addresses, int count, glm::ivec2 offset,
                          int scale, Points& points) {
    HWY_DYNAMIC_DISPATCH(sample_points_lanes)(plane, addresses, count, offset, scale, points);
}

}  // namespace rotofoot::gfx
#endif
