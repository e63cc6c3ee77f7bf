#include <cmath>

#include "engine/gfx/sprite_scan.hpp"

namespace rotofoot::gfx {
namespace {

void draw_nearest(const Canvas& canvas, const IndexedSprite& sprite, const Remap* remap, const Pose& pose,
                  int weight) {
    const std::optional<Mapping> mapping = mapping_to_texels(sprite, pose);
    if (!mapping || (weight == full_weight && stage::stamp_by_tiles(canvas.surface, *mapping, sprite, remap)))
        return;
    const auto draw = [&](const Batch& batch, Addresses& addresses) {
        Bytes indices;
        Bytes mask;
        fetch_nearest(sprite, addresses, batch.count, indices, mask);
        if (remap != nullptr) stage::remap(indices.data(), batch.count, *remap, indices.data());
        if (weight == full_weight) return stage::put_selected(batch, canvas.surface, indices, mask);
        Colours colours;
        stage::expand(indices.data(), batch.count, canvas.colours.lookup(), colours.data());
        stage::threshold(mask, batch.count);
        stage::apply_mask(colours, mask, batch.count);
        stage::put_blended(batch, canvas, colours, weight);
    };
    for_each_sprite_batch(sprite, mapping, Quality::nearest, canvas.surface.bounds(), draw);
}

/// `sample(addresses, count, colours)` finds the premultiplied colours.
template <typename Sample>
void draw_filtered(const Canvas& canvas, const IndexedSprite& sprite, const Pose& pose, int weight,
                   const Sample& sample) {
    const auto draw = [&](const Batch& batch, Addresses& addresses) {
        Colours colours;
        sample(addresses, batch.count, colours);
        stage::put_blended(batch, canvas, colours, weight);
    };
    for_each_sprite_batch(sprite, mapping_to_texels(sprite, pose), Quality::filtered, canvas.surface.bounds(),
                          draw);
}

}  // namespace

void draw_sprite(const Canvas& canvas, const Sprite& sprite, const Pose& pose, float opacity) {
    const int weight = to_weight(opacity);
    if (canvas.quality == Quality::nearest)
        return draw_nearest(canvas, sprite.indexed(), nullptr, pose, weight);
    draw_filtered(canvas, sprite.indexed(), pose, weight,
                  [&](const Addresses& addresses, int count, Colours& found) {
                      stage::sample(sprite.texels(), addresses, count, found);
                  });
}

void draw_sprite(const Canvas& canvas, const IndexedSprite& sprite, const SpriteColours& colours,
                 const Pose& pose, float opacity) {
    const int weight = to_weight(opacity);
    if (canvas.quality == Quality::nearest)
        return draw_nearest(canvas, sprite, &colours.nearest, pose, weight);
    draw_filtered(canvas, sprite, pose, weight, [&](Addresses& addresses, int count, Colours& found) {
        TexelQuads quads;
        stage::fetch_quads(sprite.texels(), addresses.offsets, count, quads);
        stage::mix_texels(quads, addresses.fractions, count, colours.filtered, found);
    });
}

void draw_sprite_forward(Surface target, const Sprite& sprite, const Pose& pose) {
    constexpr int border = IndexedSprite::border;
    const IndexedSprite& source = sprite.indexed();
    const Rect trim = source.trim();
    const glm::vec2 size(target.width, target.height);
    for (int y = 0; y < trim.height; ++y) {
        for (int x = 0; x < trim.width; ++x) {
            const int texel = source.texels().at(x + border, y + border);
            const glm::vec2 from_pivot = glm::vec2(trim.x + x, trim.y + y) + 0.5F - source.pivot();
            const glm::vec2 point = pose.position + pose.x_axis * from_pivot.x + pose.y_axis * from_pivot.y;
            if (texel >= 0x8000 && point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y) {
                target.at(static_cast<int>(point.x), static_cast<int>(point.y)) =
                    static_cast<std::uint8_t>(texel);
            }
        }
    }
}

Footprint footprint(const Sprite& sprite, const Pose& pose, int x, int y) {
    const Mapping mapping = invert(pose, sprite.indexed().pivot()).value_or(Mapping{});
    const glm::dvec2 point = glm::dvec2(mapping.u.at(x, y), mapping.v.at(x, y)) / double{fixed_one};
    const glm::dvec2 top_left{std::floor(point.x - 0.5), std::floor(point.y - 0.5)};
    const glm::vec2 after = point - 0.5 - top_left;
    const glm::vec2 before = 1.0F - after;
    return {
        point, top_left, {before.x * before.y, after.x * before.y, before.x * after.y, after.x * after.y}};
}

}  // namespace rotofoot::gfx
