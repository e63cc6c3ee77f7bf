#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/blend_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

HWY_INLINE HalfVector load_weights(const std::uint8_t* mask) {
    return byte_weight(spread<0>(load_bytes(mask)));
}

HWY_INLINE WordVector over(WordVector above, WordVector below) {
    const HalfVector clear = hn::Xor(byte_weight(spread<1>(high_bytes(above))), uniform_weight(full_weight));
    return hn::BitCast(words, hn::SaturatedAdd(hn::BitCast(bytes, above),
                                               hn::BitCast(bytes, join(scale(split(below), clear)))));
}

/// ColourTable::cell_of for each lane.
HWY_INLINE WordVector cell_of(WordVector colour) {
    WordVector cell = hn::And(hn::ShiftRight<6>(colour), hn::Set(words, 15 << 14 | 3 << 4));
    cell = hn::OrAnd(cell, hn::ShiftRight<2>(colour), hn::Set(words, 15 << 10 | 3));
    cell = hn::OrAnd(cell, hn::ShiftLeft<2>(colour), hn::Set(words, 15 << 6));
    return hn::OrAnd(cell, hn::ShiftRight<16>(colour), hn::Set(words, 3 << 2));
}

HWY_INLINE void put_cells(const Batch& batch, const Canvas& canvas, Words& cells) {
    Bytes indices;
    stage::fetch(canvas.colours.inverse(), cells, batch.count, indices);
    stage::store(batch, indices, canvas.surface);
}

struct Blend {
    WordVector colour;
    WordVector coverage;  ///< Where this is zero the pixel keeps its index.
};

/// Replaces the batch's pixels with `blend(i, their colours)`.
template <typename Blender>
HWY_INLINE void put_over_canvas(const Batch& batch, const Canvas& canvas, Blender blend) {
    const int count = batch.count;
    Bytes indices;
    Words cells;
    stage::load(batch, canvas.surface, indices);
    stage::expand(indices.data(), pad(indices, count), canvas.colours.lookup(), cells.data());
    for (int i = 0; i < count; i += word_lanes) {
        const Blend blended = blend(i, hn::Load(words, &cells[i]));
        const WordVector kept = hn::Add(load_bytes(&indices[i]), hn::Set(words, ColourTable::cell_count));
        const auto uncovered = hn::Eq(blended.coverage, hn::Zero(words));
        hn::Store(hn::IfThenElse(uncovered, kept, cell_of(blended.colour)), words, &cells[i]);
    }
    put_cells(batch, canvas, cells);
}

}  // namespace

void apply_mask_lanes(Colours& colours, const Bytes& mask, int count) {
    for (int i = 0; i < count; i += word_lanes) {
        hn::Store(join(scale(split(hn::Load(words, &colours[i])), load_weights(&mask[i]))), words,
                  &colours[i]);
    }
}

void mix_lanes(Colours& colours, const Colours& other, int count, int weight) {
    for (int i = 0; i < count; i += word_lanes) {
        const Channels mixed = lerp(split(hn::Load(words, &colours[i])), split(hn::Load(words, &other[i])),
                                    uniform_weight(weight));
        hn::Store(join(mixed), words, &colours[i]);
    }
}

void overlay_lanes(Colours& colours, const Colours& above, int count) {
    for (int i = 0; i < count; i += word_lanes) {
        hn::Store(over(hn::Load(words, &above[i]), hn::Load(words, &colours[i])), words, &colours[i]);
    }
}

void put_opaque_lanes(const Batch& batch, const Canvas& canvas, const Colours& colours) {
    const int count = batch.count;
    Words cells;
    for (int i = 0; i < count; i += word_lanes)
        hn::Store(cell_of(hn::Load(words, &colours[i])), words, &cells[i]);
    put_cells(batch, canvas, cells);
}

void put_blended_lanes(const Batch& batch, const Canvas& canvas, Colours& colours, int weight) {
    for (int i = 0; i < batch.count && weight != full_weight; i += word_lanes) {
        hn::Store(join(scale(split(hn::Load(words, &colours[i])), uniform_weight(weight))), words,
                  &colours[i]);
    }
    put_over_canvas(batch, canvas, [&](int i, WordVector under) HWY_ATTR {
        const WordVector colour = hn::Load(words, &colours[i]);
        return Blend{over(colour, under), hn::ShiftRight<24>(colour)};
    });
}

void put_paint_lanes(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb colour, int weight) {
    const Channels paint = split(hn::Set(words, pack(colour)));
    put_over_canvas(batch, canvas, [&](int i, WordVector under) HWY_ATTR {
        const HalfVector share = scale(load_weights(&mask[i]), uniform_weight(weight));
        return Blend{join(lerp(split(under), paint, share)), hn::BitCast(words, share)};
    });
}

void put_shadow_lanes(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb depth) {
    const Channels deepest = split(hn::Set(words, pack(depth, 0)));
    put_over_canvas(batch, canvas, [&](int i, WordVector under) HWY_ATTR {
        const WordVector shade = join(scale(deepest, load_weights(&mask[i])));
        return Blend{
            hn::BitCast(words, hn::SaturatedSub(hn::BitCast(bytes, under), hn::BitCast(bytes, shade))),
            shade};
    });
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(apply_mask_lanes);
HWY_EXPORT(mix_lanes);
HWY_EXPORT(overlay_lanes);
HWY_EXPORT(put_opaque_lanes);
HWY_EXPORT(put_blended_lanes);
HWY_EXPORT(put_paint_lanes);
HWY_EXPORT(put_shadow_lanes);

void stage::apply_mask(Colours& colours, const Bytes& mask, int count) {
    HWY_DYNAMIC_DISPATCH(apply_mask_lanes)(colours, mask, count);
}

void stage::mix(Colours& colours, const Colours& other, int count, int weight) {
    HWY_DYNAMIC_DISPATCH(mix_lanes)(colours, other, count, weight);
}

void stage::overlay(Colours& colours, const Colours& above, int count) {
    HWY_DYNAMIC_DISPATCH(overlay_lanes)(colours, above, count);
}

void stage::put_opaque(const Batch& batch, const Canvas& canvas, const Colours& colours) {
    HWY_DYNAMIC_DISPATCH(put_opaque_lanes)(batch, canvas, colours);
}

void stage::put_blended(const Batch& batch, const Canvas& canvas, Colours& colours, int weight) {
    HWY_DYNAMIC_DISPATCH(put_blended_lanes)(batch, canvas, colours, weight);
}

void stage::put_paint(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb colour, int weight) {
    HWY_DYNAMIC_DISPATCH(put_paint_lanes)(batch, canvas, mask, colour, weight);
}

void stage::put_shadow(const Batch& batch, const Canvas& canvas, const Bytes& mask, Rgb depth) {
    HWY_DYNAMIC_DISPATCH(put_shadow_lanes)(batch, canvas, mask, depth);
}

}  // namespace rotofoot::gfx
#endif
