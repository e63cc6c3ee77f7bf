#include "engine/gfx/targets.hpp"

#include "engine/gfx/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gfx/index_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/gfx/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace rotofoot::gfx::HWY_NAMESPACE {
namespace {

#if HWY_MEM_OPS_MIGHT_FAULT

/// Sets `count` bytes at `to` to `update(tag, load)`, touching nothing beyond them; `load(pointer)`
/// reads the matching bytes of any run. Without masked stores that takes ever narrower vectors, of which the
/// last steps back over the one before, so updating twice must change nothing.
template <std::size_t lanes = 16, typename Update>
HWY_INLINE void update_run(std::uint8_t* to, int count, Update update) {
    constexpr int width = lanes;
    if constexpr (lanes > 1) {
        if (count < width) return update_run<lanes / 4>(to, count, update);
    }
    const hn::FixedTag<std::uint8_t, lanes> tag;
    const auto piece = [&](int i) HWY_ATTR {
        const auto load = [&](const std::uint8_t* from) HWY_ATTR { return hn::LoadU(tag, from + i); };
        hn::StoreU(update(tag, load), tag, to + i);
    };
    for (int i = 0; i < count - width; i += width) piece(i);
    piece(count - width);
}

#else

template <typename Update>
HWY_INLINE void update_run(std::uint8_t* to, int count, Update update) {
    // Half vectors suit the short runs of sprites: they straddle two cache lines half as often.
    const hn::Half<decltype(bytes)> tag;
    constexpr int width = byte_lanes / 2;
    int i = 0;
    for (; i < count - width; i += width) {
        const auto load = [&](const std::uint8_t* from) HWY_ATTR { return hn::LoadU(tag, from + i); };
        hn::StoreU(update(tag, load), tag, to + i);
    }
    const auto rest = hn::FirstN(tag, count - i);
    const auto load = [&](const std::uint8_t* from) HWY_ATTR { return hn::MaskedLoad(rest, tag, from + i); };
    hn::BlendedStore(update(tag, load), rest, tag, to + i);
}

#endif

HWY_INLINE void copy_run(const std::uint8_t* from, int count, std::uint8_t* to) {
    update_run(to, count, [&](auto /*tag*/, auto load) HWY_ATTR { return load(from); });
}

/// Calls `visit(pixels, i, count)` for each run, whose first pixel is number `i` of the batch. The surface is
/// a copy, which the compiler knows that stores cannot alias.
template <typename Byte, typename Visit>
HWY_INLINE void for_each_run(const Batch& batch, BasicSurface<Byte> surface, glm::ivec2 origin, Visit visit) {
    std::ptrdiff_t done = 0;
    for (const Run run : batch) {
        visit(&surface.at(run.x - origin.x, run.y - origin.y), done, run.count);
        done += run.count;
    }
}

template <typename Value>
HWY_INLINE void look_up(const Value* table, const std::uint8_t* indices, int count, Value* values) {
    HWY_UNROLL(8)
    for (int i = 0; i < count; ++i) values[i] = table[indices[i]];
}

#if HWY_TARGET == HWY_AVX3_DL

/// Expands all the whole vectors in `count` and returns how many indices that was.
HWY_INLINE int expand_in_registers(const std::uint8_t* indices, int count, const PaletteLookup& palette,
                                   std::uint32_t* colours) {
    const ByteTable blue = load_table(palette.channels[0].data());
    const ByteTable green = load_table(palette.channels[1].data());
    const ByteTable red = load_table(palette.channels[2].data());
    const ByteVector alpha = hn::Set(bytes, 255);
    // Interleaving works within 16-byte blocks, so deal the indices out to the blocks first.
    static constexpr std::int32_t dealt[16] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    const auto deal = hn::SetTableIndices(words, dealt);
    int done = 0;
    for (; done + byte_lanes <= count; done += byte_lanes) {
        const WordVector loaded = hn::BitCast(words, hn::LoadU(bytes, indices + done));
        const ByteVector index = hn::BitCast(bytes, hn::TableLookupLanes(loaded, deal));
        const ByteVector b = blue[index];
        const ByteVector g = green[index];
        const ByteVector r = red[index];
        const auto first_bg = hn::ZipLower(unsigned_halves, b, g);
        const auto first_ra = hn::ZipLower(unsigned_halves, r, alpha);
        const auto second_bg = hn::ZipUpper(unsigned_halves, b, g);
        const auto second_ra = hn::ZipUpper(unsigned_halves, r, alpha);
        hn::StoreU(hn::ZipLower(words, first_bg, first_ra), words, colours + done);
        hn::StoreU(hn::ZipUpper(words, first_bg, first_ra), words, colours + done + 16);
        hn::StoreU(hn::ZipLower(words, second_bg, second_ra), words, colours + done + 32);
        hn::StoreU(hn::ZipUpper(words, second_bg, second_ra), words, colours + done + 48);
    }
    return done;
}

#endif

}  // namespace

void load_lanes(const Batch& batch, const ConstSurface& surface, Bytes& values, glm::ivec2 origin) {
    for_each_run(batch, surface, origin,
                 [&](const std::uint8_t* pixels, std::ptrdiff_t i, int count)
                     HWY_ATTR { copy_run(pixels, count, &values[i]); });
}

void store_lanes(const Batch& batch, const Bytes& values, const Surface& surface) {
    for_each_run(batch, surface, {0, 0}, [&](std::uint8_t* pixels, std::ptrdiff_t i, int count) HWY_ATTR {
        copy_run(&values[i], count, pixels);
    });
}

void expand_lanes(const std::uint8_t* indices, int count, const PaletteLookup& palette,
                  std::uint32_t* colours) {
    int done = 0;
#if HWY_TARGET == HWY_AVX3_DL
    done = expand_in_registers(indices, count, palette, colours);
#else
    const std::uint32_t* packed = palette.packed.data();
    HWY_UNROLL(2)
    for (; done + word_lanes <= count; done += word_lanes) {
        const std::uint8_t* next = indices + done;
        hn::StoreU(load_words(words, [&](int lane) { return packed + next[lane]; }), words, colours + done);
    }
#endif
    look_up(palette.packed.data(), indices + done, count - done, colours + done);
}

void remap_lanes(const std::uint8_t* indices, int count, const Remap& table, std::uint8_t* result) {
    int done = 0;
#if HWY_TARGET == HWY_AVX3_DL
    const ByteTable remapped = load_table(table.data());
    for (; done + byte_lanes <= count; done += byte_lanes) {
        hn::StoreU(remapped[hn::LoadU(bytes, indices + done)], bytes, result + done);
    }
#endif
    look_up(table.data(), indices + done, count - done, result + done);
}

void unzip_lanes(const std::uint16_t* texels, int count, Bytes& indices, Bytes& mask) {
    for (int i = 0; i < count; i += byte_lanes) {
        const ByteVector first = hn::BitCast(bytes, hn::Load(unsigned_halves, texels + i));
        const ByteVector second = hn::BitCast(bytes, hn::Load(unsigned_halves, texels + i + byte_lanes / 2));
        hn::Store(hn::ConcatEven(bytes, second, first), bytes, &indices[i]);
        hn::Store(hn::ConcatOdd(bytes, second, first), bytes, &mask[i]);
    }
}

void put_selected_lanes(const Batch& batch, const Surface& surface, const Bytes& indices, const Bytes& mask) {
    for_each_run(batch, surface, {0, 0}, [&](std::uint8_t* pixels, std::ptrdiff_t i, int count) HWY_ATTR {
        update_run(pixels, count, [&](auto tag, auto load) HWY_ATTR {
            return hn::IfThenElse(hn::TestBit(load(&mask[i]), hn::Set(tag, 0x80)), load(&indices[i]),
                                  load(pixels));
        });
    });
}

void put_greater_lanes(const Batch& batch, const Surface& surface, Bytes& mask, int weight) {
    for (int i = 0; i < batch.count && weight != full_weight; i += byte_lanes) {
        const Channels scaled =
            scale(split(hn::BitCast(words, hn::Load(bytes, &mask[i]))), uniform_weight(weight));
        hn::Store(hn::BitCast(bytes, join(scaled)), bytes, &mask[i]);
    }
    for_each_run(batch, surface, {0, 0}, [&](std::uint8_t* pixels, std::ptrdiff_t i, int count) HWY_ATTR {
        update_run(pixels, count,
                   [&](auto /*tag*/, auto load) HWY_ATTR { return hn::Max(load(&mask[i]), load(pixels)); });
    });
}

void mask_key_lanes(const Bytes& indices, int count, std::uint8_t key, Bytes& mask) {
    for (int i = 0; i < count; i += byte_lanes) {
        const auto drawn = hn::Ne(hn::Load(bytes, &indices[i]), hn::Set(bytes, key));
        hn::Store(hn::VecFromMask(bytes, drawn), bytes, &mask[i]);
    }
}

}  // namespace rotofoot::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rotofoot::gfx {

HWY_EXPORT(load_lanes);
HWY_EXPORT(store_lanes);
HWY_EXPORT(expand_lanes);
HWY_EXPORT(remap_lanes);
HWY_EXPORT(unzip_lanes);
HWY_EXPORT(put_selected_lanes);
HWY_EXPORT(put_greater_lanes);
HWY_EXPORT(mask_key_lanes);

void stage::load(const Batch& batch, const ConstSurface& surface, Bytes& values, glm::ivec2 origin) {
    HWY_DYNAMIC_DISPATCH(load_lanes)(batch, surface, values, origin);
}

void stage::store(const Batch& batch, const Bytes& values, const Surface& surface) {
    HWY_DYNAMIC_DISPATCH(store_lanes)(batch, values, surface);
}

void stage::expand(const std::uint8_t* indices, int count, const PaletteLookup& palette,
                   std::uint32_t* colours) {
    HWY_DYNAMIC_DISPATCH(expand_lanes)(indices, count, palette, colours);
}

void stage::remap(const std::uint8_t* indices, int count, const Remap& table, std::uint8_t* result) {
    HWY_DYNAMIC_DISPATCH(remap_lanes)(indices, count, table, result);
}

void stage::unzip(const std::uint16_t* texels, int count, Bytes& indices, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(unzip_lanes)(texels, count, indices, mask);
}

void stage::put_selected(const Batch& batch, const Surface& surface, const Bytes& indices,
                         const Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(put_selected_lanes)(batch, surface, indices, mask);
}

void stage::put_greater(const Batch& batch, const Surface& surface, Bytes& mask, int weight) {
    HWY_DYNAMIC_DISPATCH(put_greater_lanes)(batch, surface, mask, weight);
}

void stage::mask_key(const Bytes& indices, int count, std::uint8_t key, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(mask_key_lanes)(indices, count, key, mask);
}

}  // namespace rotofoot::gfx
#endif
