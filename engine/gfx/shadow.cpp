#include "engine/gfx/shadow.hpp"

#include <bit>
#include <utility>

#include "engine/gfx/shape_scan.hpp"
#include "engine/gfx/sprite_scan.hpp"

namespace rotofoot::gfx {

ShadowLayer::ShadowLayer(Size size) : mask_(size), touched_(size.height) {
    while (size.width > 64 << cell_shift_) ++cell_shift_;
}

void ShadowLayer::add(const IndexedSprite& sprite, const Pose& pose, Quality quality, float opacity) {
    const auto draw = [&](const Batch& batch, Addresses& addresses) {
        Bytes shadow;
        if (quality == Quality::nearest) {
            Bytes indices;
            fetch_nearest(sprite, addresses, batch.count, indices, shadow);
        } else {
            TexelQuads quads;
            stage::fetch_quads(sprite.texels(), addresses.offsets, batch.count, quads);
            stage::mix_masks(quads, addresses.fractions, batch.count, shadow);
        }
        unite(batch, shadow, quality, opacity);
    };
    for_each_sprite_batch(sprite, mapping_to_texels(sprite, pose), quality, mask_.surface().bounds(), draw);
}

void ShadowLayer::add(ConstSurface mask, int x, int y, Quality quality, float opacity) {
    for_each_batch(intersect(mask_.surface().bounds(), {x, y, mask.width, mask.height}),
                   [&](const Batch& batch) {
                       Bytes shadow;
                       stage::load(batch, mask, shadow, {x, y});
                       unite(batch, shadow, quality, opacity);
                   });
}

void ShadowLayer::add_disc(glm::vec2 centre, float radius, float softness, Quality quality, float opacity) {
    const RoundShape disc{.radius = radius, .sharpness = edge_sharpness(quality, softness)};
    for_each_covered_batch(
        disc, {centre}, mask_.surface().bounds(),
        [&](const Batch& batch, const Points&, Bytes& shadow) { unite(batch, shadow, quality, opacity); });
}

void ShadowLayer::unite(const Batch& batch, Bytes& shadow, Quality quality, float opacity) {
    if (quality == Quality::nearest) stage::threshold(shadow, batch.count);
    stage::put_greater(batch, mask_, shadow, to_weight(opacity));
    for (const Run run : batch) {
        const int first = run.x >> cell_shift_;
        const int last = (run.x + run.count - 1) >> cell_shift_;
        touched_[run.y] |= (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
    }
}

void ShadowLayer::cast(const Canvas& canvas, Rgb depth) {
    static constexpr Bytes no_shadow{};
    const auto darken = [&](const Batch& batch) {
        Bytes shadow;
        stage::load(batch, mask_, shadow);
        stage::store(batch, no_shadow, mask_);
        stage::put_shadow(batch, canvas, shadow, depth);
    };
    const auto touched_runs = [&](const auto& add_run) {
        for (int y = 0; y < mask_.height(); ++y) {
            const int visible = y < canvas.surface.height ? canvas.surface.width : 0;
            std::uint64_t cells = std::exchange(touched_[y], 0);
            while (cells != 0) {
                const int first = std::countr_zero(cells);
                const int left = first << cell_shift_;
                const int right =
                    std::min((first + std::countr_one(cells >> first)) << cell_shift_, mask_.width());
                const int shown = std::clamp(visible, left, right);
                add_run({left, y, shown - left});
                if (shown < right) std::fill_n(&mask_.at(shown, y), right - shown, std::uint8_t{0});
                cells &= cells + (std::uint64_t{1} << first);  // The carry clears the lowest run of ones.
            }
        }
    };
    batch_runs(touched_runs, darken);
}

}  // namespace rotofoot::gfx
