// Vector arithmetic shared by the kernels. Highway includes this once for each target, hence the guard.
#if defined(ROTOFOOT_GFX_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef ROTOFOOT_GFX_LANES
#undef ROTOFOOT_GFX_LANES
#else
#define ROTOFOOT_GFX_LANES
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A pixel takes one 32-bit lane. Its arithmetic is done on the lane's two 16-bit halves.
constexpr hn::ScalableTag<std::uint32_t> words;
constexpr hn::ScalableTag<std::int32_t> ints;
constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<std::int16_t> halves;
constexpr hn::ScalableTag<std::uint16_t> unsigned_halves;
constexpr hn::ScalableTag<std::uint8_t> bytes;
constexpr hn::Rebind<std::uint8_t, decltype(words)> byte_per_word;
constexpr int word_lanes = hn::MaxLanes(words);
constexpr int byte_lanes = hn::MaxLanes(bytes);

using WordVector = hn::Vec<decltype(words)>;
using HalfVector = hn::Vec<decltype(halves)>;
using ByteVector = hn::Vec<decltype(bytes)>;
using FloatVector = hn::Vec<decltype(floats)>;

template <typename Vector>
HWY_INLINE HalfVector low_bytes(Vector value) {
    return hn::And(hn::BitCast(halves, value), hn::Set(halves, 0xFF));
}

template <typename Vector>
HWY_INLINE HalfVector high_bytes(Vector value) {
    return hn::BitCast(halves, hn::ShiftRight<8>(hn::BitCast(unsigned_halves, value)));
}

/// Copies the low (0) or high (1) half of each word over the other.
template <int half, typename Vector>
HWY_INLINE HalfVector spread(Vector value) {
    constexpr std::uint32_t first = 0x01000100 + half * 0x02020202;
    alignas(16) static constexpr std::uint32_t order[4] = {first, first + 0x04040404, first + 0x08080808,
                                                           first + 0x0C0C0C0C};
    return hn::BitCast(halves, hn::TableLookupBytes(hn::BitCast(bytes, value),
                                                    hn::BitCast(bytes, hn::LoadDup128(words, order))));
}

/// Unsigned, so that coordinates wrap round instead of overflowing.
HWY_INLINE WordVector low_word(std::int64_t value) {
    return hn::Set(words, static_cast<std::uint32_t>(value));
}

HWY_INLINE HalfVector uniform_weight(int weight) {
    return hn::Set(halves, static_cast<std::int16_t>(weight));
}

/// From 0..255 to a weight.
HWY_INLINE HalfVector byte_weight(HalfVector value) {
    return hn::Or(hn::ShiftLeft<7>(value), hn::ShiftRight<1>(value));
}

HWY_INLINE WordVector load_bytes(const std::uint8_t* from) {
    return hn::PromoteTo(words, hn::LoadU(byte_per_word, from));
}

HWY_INLINE void store_bytes(WordVector value, std::uint8_t* to) {
    hn::StoreU(hn::U8FromU32(value), byte_per_word, to);
}

HWY_INLINE HalfVector scale(HalfVector value, HalfVector weight) {
    return hn::MulFixedPoint15(value, weight);
}

HWY_INLINE HalfVector lerp(HalfVector from, HalfVector to, HalfVector weight) {
    return hn::Add(from, scale(hn::Sub(to, from), weight));
}

/// Fills each 16-byte block of a vector from `address_of(block)`.
template <int first = 0, typename Tag, typename AddressOf>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const AddressOf& address_of) {
    constexpr int blocks = hn::MaxLanes(Tag{}) * sizeof(hn::TFromD<Tag>) / 16;
    if constexpr (blocks == 1) {
        return hn::LoadU(tag, address_of(first));
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_blocks<first + blocks / 2>(half, address_of),
                           load_blocks<first>(half, address_of));
    }
}

/// Fills each lane from `address_of(lane)`.
template <int first = 0, typename Tag, typename AddressOf>
HWY_INLINE hn::Vec<Tag> load_words(Tag tag, const AddressOf& address_of) {
    constexpr int lanes = hn::MaxLanes(Tag{});
    if constexpr (lanes == 4) {
        auto block = hn::Set(tag, *address_of(first));
        block = hn::InsertLane(block, 1, *address_of(first + 1));
        block = hn::InsertLane(block, 2, *address_of(first + 2));
        return hn::InsertLane(block, 3, *address_of(first + 3));
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_words<first + lanes / 2>(half, address_of),
                           load_words<first>(half, address_of));
    }
}

struct Four {
    WordVector a, b, c, d;
};

/// Swaps the rows and columns of the 4 x 4 words in each block.
HWY_INLINE Four transpose(const Four& rows) {
    const WordVector first_ac = hn::InterleaveLower(words, rows.a, rows.c);
    const WordVector first_bd = hn::InterleaveLower(words, rows.b, rows.d);
    const WordVector last_ac = hn::InterleaveUpper(words, rows.a, rows.c);
    const WordVector last_bd = hn::InterleaveUpper(words, rows.b, rows.d);
    return {hn::InterleaveLower(words, first_ac, first_bd), hn::InterleaveUpper(words, first_ac, first_bd),
            hn::InterleaveLower(words, last_ac, last_bd), hn::InterleaveUpper(words, last_ac, last_bd)};
}

/// For each word, the sum of the products of its two halves.
HWY_INLINE WordVector dot(HalfVector a, HalfVector b) {
    auto odd = hn::Zero(ints);
    const auto even = hn::ReorderWidenMulAccumulate(ints, a, b, hn::Zero(ints), odd);
    return hn::BitCast(words, hn::RearrangeToOddPlusEven(even, odd));
}

#if HWY_TARGET == HWY_AVX3_DL
/// A table of 256 bytes held in four registers, where 64 look-ups take four instructions.
struct ByteTable {
    ByteVector a, b, c, d;

    HWY_INLINE ByteVector operator[](ByteVector index) const {
        return {_mm512_mask_blend_epi8(_mm512_movepi8_mask(index.raw),
                                       _mm512_permutex2var_epi8(a.raw, index.raw, b.raw),
                                       _mm512_permutex2var_epi8(c.raw, index.raw, d.raw))};
    }
};

HWY_INLINE ByteTable load_table(const std::uint8_t* table) {
    return {hn::LoadU(bytes, table), hn::LoadU(bytes, table + 64), hn::LoadU(bytes, table + 128),
            hn::LoadU(bytes, table + 192)};
}
#endif

/// Colours with each channel widened to a half.
struct Channels {
    HalfVector blue_red, green_alpha;
};

HWY_INLINE Channels split(WordVector colour) {
    return {low_bytes(colour), high_bytes(colour)};
}

HWY_INLINE WordVector join(Channels colour) {
    return hn::BitCast(words, hn::Or(colour.blue_red, hn::ShiftLeft<8>(colour.green_alpha)));
}

HWY_INLINE Channels scale(Channels colour, HalfVector weight) {
    return {scale(colour.blue_red, weight), scale(colour.green_alpha, weight)};
}

HWY_INLINE Channels lerp(Channels from, Channels to, HalfVector weight) {
    return {lerp(from.blue_red, to.blue_red, weight), lerp(from.green_alpha, to.green_alpha, weight)};
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
