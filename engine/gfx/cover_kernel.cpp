#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/cover_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

HWY_INLINE FloatVector load_coordinates(const std::int32_t* from) {
    return hn::Mul(hn::ConvertTo(floats, hn::Load(ints, from)), hn::Set(floats, 1.0F / fixed_one));
}

/// The covered share of a pixel whose centre is `depth` inside an edge.
HWY_INLINE FloatVector share_inside(FloatVector depth, float sharpness) {
    const FloatVector on_edge = hn::Set(floats, sharpness == hard_edge ? 1 : 0.5F);
    const FloatVector share = hn::Add(hn::Mul(depth, hn::Set(floats, sharpness)), on_edge);
    return hn::Clamp(share, hn::Zero(floats), hn::Set(floats, 1));
}

HWY_INLINE void store_rounded(FloatVector value, std::uint8_t* to) {
    store_bytes(hn::BitCast(words, hn::ConvertTo(ints, hn::Add(value, hn::Set(floats, 0.5F)))), to);
}

}  // namespace

void cover_shape_lanes(const Points& points, int count, const RoundShape& shape, Bytes& mask) {
    const RoundShape form = shape;  // A copy, which the stores below cannot alias.
    const auto squared_beyond = [](const std::int32_t* from, float core) HWY_ATTR {
        const FloatVector beyond = hn::Sub(hn::Abs(load_coordinates(from)), hn::Set(floats, core));
        return hn::Mul(beyond, hn::Max(beyond, hn::Zero(floats)));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const FloatVector distance = hn::Sqrt(
            hn::Add(squared_beyond(&points.u[i], form.core.x), squared_beyond(&points.v[i], form.core.y)));
        const FloatVector outer =
            share_inside(hn::Sub(hn::Set(floats, form.radius), distance), form.sharpness);
        const FloatVector inner = share_inside(hn::Sub(hn::Set(floats, form.hole), distance), form.sharpness);
        store_rounded(hn::Mul(hn::Sub(outer, inner), hn::Set(floats, 255)), &mask[i]);
    }
}

void cover_box_lanes(const Points& points, int count, Size size, float sharpness, Bytes& mask) {
    const auto share_between = [&](const std::int32_t* from, int length) HWY_ATTR {
        const FloatVector place = load_coordinates(from);
        const FloatVector beyond = hn::Sub(place, hn::Set(floats, static_cast<float>(length)));
        return hn::Sub(share_inside(place, sharpness), share_inside(beyond, sharpness));
    };
    for (int i = 0; i < count; i += word_lanes) {
        const FloatVector share =
            hn::Mul(share_between(&points.u[i], size.width), share_between(&points.v[i], size.height));
        store_rounded(hn::Mul(share, hn::Set(floats, 255)), &mask[i]);
    }
}

void keep_wedge_lanes(const Points& points, int count, glm::vec2 edge, float sharpness, Bytes& mask) {
    for (int i = 0; i < count; i += word_lanes) {
        const FloatVector u = load_coordinates(&points.u[i]);
        const FloatVector v = hn::Abs(load_coordinates(&points.v[i]));
        const FloatVector depth =
            hn::Sub(hn::Mul(u, hn::Set(floats, edge.y)), hn::Mul(v, hn::Set(floats, edge.x)));
        // The edge's line runs on through the centre, where it must not cut a second time.
        const FloatVector share = share_inside(edge.x < 0 ? hn::Max(depth, u) : hn::Min(depth, u), sharpness);
        store_rounded(hn::Mul(share, hn::ConvertTo(floats, hn::BitCast(ints, load_bytes(&mask[i])))),
                      &mask[i]);
    }
}

void threshold_lanes(Bytes& mask, int count) {
    for (int i = 0; i < count; i += byte_lanes) {
        const auto set = hn::TestBit(hn::Load(bytes, &mask[i]), hn::Set(bytes, 0x80));
        hn::Store(hn::VecFromMask(bytes, set), bytes, &mask[i]);
    }
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(cover_shape_lanes);
HWY_EXPORT(cover_box_lanes);
HWY_EXPORT(keep_wedge_lanes);
HWY_EXPORT(threshold_lanes);

void stage::cover_shape(const Points& points, int count, const RoundShape& shape, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(cover_shape_lanes)(points, count, shape, mask);
}

void stage::cover_box(const Points& points, int count, Size size, float sharpness, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(cover_box_lanes)(points, count, size, sharpness, mask);
}

void stage::keep_wedge(const Points& points, int count, glm::vec2 edge, float sharpness, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(keep_wedge_lanes)(points, count, edge, sharpness, mask);
}

void stage::threshold(Bytes& mask, int count) {
    HWY_DYNAMIC_DISPATCH(threshold_lanes)(mask, count);
}

}  // namespace rotofoot::gfx
#endif
