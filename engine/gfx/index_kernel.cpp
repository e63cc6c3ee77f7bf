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

/// Without masked stores, covers a run exactly by calling `piece(tag, i)` with ever narrower vectors. The
/// last piece steps back over the one before.
template <std::size_t lanes = 16, typename Piece>
HWY_INLINE void for_each_piece(int count, Piece piece) {
    constexpr int width = lanes;
    if constexpr (lanes > 1) {
        if (count < width) return for_each_piece<lanes / 4>(count, piece);
    }
    const hn::FixedTag<std::uint8_t, lanes> tag;
    for (int i = 0; i < count - width; i += width) piece(tag, i);
    piece(tag, count - width);
}

HWY_INLINE void copy_run(const std::uint8_t* from, int count, std::uint8_t* to) {
    for_each_piece(count,
                   [&](auto tag, int i) HWY_ATTR { hn::StoreU(hn::LoadU(tag, from + i), tag, to + i); });
}

HWY_INLINE void copy_selected(const std::uint8_t* from, const std::uint8_t* mask, int count,
                              std::uint8_t* to) {
    for_each_piece(count, [&](auto tag, int i) HWY_ATTR {
        const auto drawn = hn::TestBit(hn::LoadU(tag, mask + i), hn::Set(tag, 0x80));
        hn::StoreU(hn::IfThenElse(drawn, hn::LoadU(tag, from + i), hn::LoadU(tag, to + i)), tag, to + i);
    });
}

#else

HWY_INLINE void copy_run(const std::uint8_t* from, int count, std::uint8_t* to) {
    for (; count > byte_lanes; count -= byte_lanes, from += byte_lanes, to += byte_lanes) {
        hn::StoreU(hn::LoadU(bytes, from), bytes, to);
    }
    const auto rest = hn::FirstN(bytes, count);
    hn::BlendedStore(hn::MaskedLoad(rest, bytes, from), rest, bytes, to);
}

HWY_INLINE void copy_selected(const std::uint8_t* from, const std::uint8_t* mask, int count,
                              std::uint8_t* to) {
    for (int i = 0; i < count; i += byte_lanes) {
        const auto drawn = hn::TestBit(hn::LoadU(bytes, mask + i), hn::Set(bytes, 0x80));
        const auto within = hn::FirstN(bytes, std::min(count - i, byte_lanes));
        hn::BlendedStore(hn::LoadU(bytes, from + i), hn::And(drawn, within), bytes, to + i);
    }
}

#endif

template <typename Value>
HWY_INLINE void look_up(const Value* table, const std::uint8_t* indices, int count, Value* values) {
    HWY_UNROLL(8)
    for (int i = 0; i < count; ++i) values[i] = table[indices[i]];
}

#if HWY_TARGET == HWY_AVX3_DL

HWY_INLINE ByteTable load_table(const std::uint8_t* table) {
    return {hn::LoadU(bytes, table), hn::LoadU(bytes, table + 64), hn::LoadU(bytes, table + 128),
            hn::LoadU(bytes, table + 192)};
}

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
    const ConstSurface source = surface;  // A copy, which the stores below cannot alias.
    std::uint8_t* to = values.data();
    for (const Run run : batch) {
        copy_run(&source.at(run.x - origin.x, run.y - origin.y), run.count, to);
        to += run.count;
    }
}

void store_lanes(const Batch& batch, const Bytes& values, const Surface& surface) {
    const Surface target = surface;
    const std::uint8_t* from = values.data();
    for (const Run run : batch) {
        copy_run(from, run.count, &target.at(run.x, run.y));
        from += run.count;
    }
}

void expand_lanes(const std::uint8_t* indices, int count, const PaletteLookup& palette,
                  std::uint32_t* colours) {
    int done = 0;
#if HWY_TARGET == HWY_AVX3_DL
    done = expand_in_registers(indices, count, palette, colours);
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
    const Surface target = surface;
    int done = 0;
    for (const Run run : batch) {
        copy_selected(&indices[done], &mask[done], run.count, &target.at(run.x, run.y));
        done += run.count;
    }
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

void stage::mask_key(const Bytes& indices, int count, std::uint8_t key, Bytes& mask) {
    HWY_DYNAMIC_DISPATCH(mask_key_lanes)(indices, count, key, mask);
}

}  // namespace rotofoot::gfx
#endif
