#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/quad_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

// Here a pixel's lane holds a quad: one byte for each of the four texels round its point.

/// The weights of a quad's left texels, which are its even bytes, and of its right ones.
struct QuadWeights {
    HalfVector left, right;
};

HWY_INLINE QuadWeights quad_weights(const std::uint32_t* fractions) {
    const WordVector both = hn::Load(words, fractions);
    const HalfVector rows = hn::Xor(spread<1>(both), hn::BitCast(halves, hn::Set(words, full_weight)));
    const HalfVector right = scale(rows, spread<0>(both));
    return {hn::Sub(rows, right), right};
}

template <typename Vector>
HWY_INLINE WordVector weighted_mean(Vector quads, const QuadWeights& weights) {
    const WordVector sum =
        hn::Add(dot(low_bytes(quads), weights.left), dot(high_bytes(quads), weights.right));
    return hn::ShiftRight<15>(hn::Add(sum, hn::Set(words, 1 << 14)));
}

struct IndicesAndMasks {
    ByteVector indices, masks;
};

HWY_INLINE IndicesAndMasks load_texels(const std::uint16_t* quads) {
    const ByteVector first = hn::BitCast(bytes, hn::Load(unsigned_halves, quads));
    const ByteVector second = hn::BitCast(bytes, hn::Load(unsigned_halves, quads + byte_lanes / 2));
    return {hn::ConcatEven(bytes, second, first), hn::ConcatOdd(bytes, second, first)};
}

#if HWY_TARGET == HWY_AVX3_DL

/// Turns quads of indices into quads of blue, green and red.
class QuadPalette {
public:
    explicit QuadPalette(const PaletteLookup& palette)
        : blue_(load_table(palette.channels[0].data())),
          green_(load_table(palette.channels[1].data())),
          red_(load_table(palette.channels[2].data())) {}

    HWY_INLINE Four operator()(ByteVector indices) const {
        return {hn::BitCast(words, blue_[indices]), hn::BitCast(words, green_[indices]),
                hn::BitCast(words, red_[indices]), hn::Zero(words)};
    }

private:
    ByteTable blue_, green_, red_;
};

#else

class QuadPalette {
public:
    explicit QuadPalette(const PaletteLookup& palette) : packed_(palette.packed.data()) {}

    HWY_INLINE Four operator()(ByteVector indices) const {
        HWY_ALIGN std::uint8_t stored[byte_lanes];
        hn::Store(indices, bytes, stored);
        alignas(16) static constexpr std::uint8_t by_channel[16] = {0, 4, 8,  12, 1, 5, 9,  13,
                                                                    2, 6, 10, 14, 3, 7, 11, 15};
        const auto every_fourth = [&](int first) HWY_ATTR {
            const WordVector colours = load_words(
                words, [&](int lane) { return packed_ + stored[lane / 4 * 16 + first * 4 + lane % 4]; });
            return hn::BitCast(
                words, hn::TableLookupBytes(hn::BitCast(bytes, colours), hn::LoadDup128(bytes, by_channel)));
        };
        return transpose({every_fourth(0), every_fourth(1), every_fourth(2), every_fourth(3)});
    }

private:
    const std::uint32_t* packed_;
};

#endif

HWY_INLINE WordVector mean_colour(const Four& channels, const QuadWeights& weights, WordVector alpha) {
    const WordVector blue_green =
        hn::Or(weighted_mean(channels.a, weights), hn::ShiftLeft<8>(weighted_mean(channels.b, weights)));
    return hn::Or3(blue_green, hn::ShiftLeft<16>(weighted_mean(channels.c, weights)),
                   hn::ShiftLeft<24>(alpha));
}

}  // namespace

void mix_texels_lanes(const TexelQuads& quads, const Words& fractions, int count,
                      const PaletteLookup& palette, Colours& colours) {
    const QuadPalette channels_of(palette);
    for (int i = 0; i < count; i += word_lanes) {
        const IndicesAndMasks texels = load_texels(&quads[4 * i]);
        const QuadWeights by_area = quad_weights(&fractions[i]);
        const QuadWeights premultiplied{scale(by_area.left, byte_weight(low_bytes(texels.masks))),
                                        scale(by_area.right, byte_weight(high_bytes(texels.masks)))};
        const WordVector alpha = weighted_mean(texels.masks, by_area);
        hn::Store(mean_colour(channels_of(texels.indices), premultiplied, alpha), words, &colours[i]);
    }
}

void mix_indices_lanes(const IndexQuads& quads, const Words& fractions, int count,
                       const PaletteLookup& palette, Colours& colours) {
    const QuadPalette channels_of(palette);
    for (int i = 0; i < count; i += word_lanes) {
        const Four channels = channels_of(hn::Load(bytes, &quads[4 * i]));
        hn::Store(mean_colour(channels, quad_weights(&fractions[i]), hn::Set(words, 255)), words,
                  &colours[i]);
    }
}

void mix_masks_lanes(const TexelQuads& quads, const Words& fractions, int count, Bytes& mask) {
    for (int i = 0; i < count; i += word_lanes) {
        store_bytes(weighted_mean(load_texels(&quads[4 * i]).masks, quad_weights(&fractions[i])), &mask[i]);
    }
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(mix_texels_lanes);
HWY_EXPORT(mix_indices_lanes);
HWY_EXPORT(mix_masks_lanes);

void stage::mix_texels(const TexelQuads& quads, const Words& fractions, int count,
                       const PaletteLookup& palette, Colours& colours) {
    HWY_DYNAMIC_DISPATCH(mix_texels_lanes)(quads, fractions, count, palette, colours);
}

void stage::mix_indices(const IndexQuads& quads, const Words& fractions, int count,
                        const PaletteLookup& palette, Colours& colours) {
    HWY_DYNAMIC_DISPATCH(mix_indices_lanes)(quads, fractions, count, palette, colours);
}

void stage::mix_masks(const TexelQuads& quads, const Words& fractions, int count, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(mix_masks_lanes)(quads, fractions, count, mask);
}

}  // namespace rotofoot::gfx
#endif
