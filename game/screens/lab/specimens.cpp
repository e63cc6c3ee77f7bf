#include "game/screens/lab/specimens.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"
#include "game/ui/colours.hpp"
#include "game/ui/layout.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Colour;

constexpr gfx::Rgb lawn_green{60, 140, 52};

int brightness(gfx::Rgb colour) {
    return (2 * colour.r + 5 * colour.g + colour.b) / 8;
}

gfx::Image with_longest_side(const gfx::Image& image, float side) {
    const float zoom = side / static_cast<float>(std::max(image.width, image.height));
    const auto scaled = [&](int length) {
        return std::max(1, static_cast<int>(std::lround(static_cast<float>(length) * zoom)));
    };
    return gfx::resize(image, {scaled(image.width), scaled(image.height)});
}

gfx::Image laid_over(gfx::Image image, gfx::Rgb background) {
    for (gfx::Rgba& pixel : image.pixels) {
        const gfx::Rgb mixed =
            gfx::mix(background, {pixel.r, pixel.g, pixel.b}, static_cast<float>(pixel.a) / 255);
        pixel = {mixed.r, mixed.g, mixed.b, 255};
    }
    return image;
}

/// The middle square of `subject`, opaque.
gfx::Image tile_of(const gfx::Image& subject) {
    const int side = std::min(subject.width, subject.height);
    const gfx::Rect middle{(subject.width - side) / 2, (subject.height - side) / 2, side, side};
    return laid_over(gfx::crop(subject, middle), rgb(Colour::panel_light));
}

/// Runs of one hue from dark to light, since the palette is itself on show.
gfx::Palette sorted_by_hue(gfx::Palette palette) {
    std::array<gfx::Rgb, fitted_range.count> colours;
    for (int at = 0; at < fitted_range.count; ++at) colours[at] = palette[fitted_range.first + at];
    std::ranges::stable_sort(colours, {}, [](gfx::Rgb colour) {
        const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
        const int hue = (colour.r * 2 > most + least ? 1 : 0) + (colour.g * 2 > most + least ? 2 : 0) +
                        (colour.b * 2 > most + least ? 4 : 0);
        return std::pair{most - least < 24 ? 8 : hue, brightness(colour)};
    });
    for (int at = 0; at < fitted_range.count; ++at) palette.set(fitted_range.first + at, colours[at]);
    return palette;
}

/// Fitted to the subject alone, on the lawn, in its own shadow, and to the tile, since pages show all four.
gfx::Palette lab_palette(const gfx::Image& subject, const gfx::Image& tile) {
    gfx::Palette palette;
    ui::write_interface_colours(palette);
    gfx::write_ramp(palette, grey_ramp, {{16, 16, 16}, {244, 244, 244}});
    gfx::write_ramp(palette, lawn_ramp,
                    {{0, 32, 0}, {0, 80, 0}, {24, 104, 16}, {48, 128, 40}, {72, 152, 64}});
    gfx::write_ramp(palette, cycled_ramp,
                    {rgb(Colour::panel),
                     {96, 32, 140},
                     {235, 64, 120},
                     rgb(Colour::gold),
                     rgb(Colour::blue),
                     {24, 40, 92}});
    gfx::write_ramp(palette, kit_ramps[0],
                    {{24, 4, 8}, rgb(Colour::maroon), rgb(Colour::red), {255, 236, 228}});
    gfx::write_ramp(palette, kit_ramps[1],
                    {rgb(Colour::ink), {28, 60, 150}, {72, 140, 235}, {236, 246, 255}});
    const gfx::Image alone = with_longest_side(subject, 128);
    const gfx::Image on_lawn = laid_over(with_longest_side(subject, 64), lawn_green);
    const gfx::Image on_shade = laid_over(with_longest_side(subject, 64), {8, 84, 4});
    const gfx::Image small_tile = with_longest_side(tile, 96);
    return sorted_by_hue(
        gfx::fit_palette(std::array{&alone, &on_lawn, &on_shade, &small_tile}, palette, fitted_range));
}

/// An opaque picture has no mask to show, so it gets a soft oval one.
gfx::Image with_some_mask(gfx::Image image) {
    if (std::ranges::any_of(image.pixels, [](gfx::Rgba pixel) { return pixel.a < 255; })) return image;
    const glm::vec2 half = glm::vec2(image.width, image.height) / 2.0F;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float out = glm::length((glm::vec2(x, y) + 0.5F - half) / half);
            image.at(x, y).a = static_cast<std::uint8_t>(255 * std::clamp((1 - out) * 4, 0.0F, 1.0F));
        }
    }
    return image;
}

/// Beside nearest, which draws it solid, the shield's glass would make filtering seem to dim colours.
gfx::Image without_glass(gfx::Image image) {
    for (gfx::Rgba& pixel : image.pixels) pixel.a = static_cast<std::uint8_t>(std::min(2 * pixel.a, 255));
    return image;
}

Cutout make_cutout(const gfx::Image& subject, const gfx::ColourTable& colours) {
    const gfx::Image image = with_some_mask(with_longest_side(subject, Cutout::side));
    Cutout cutout{gfx::to_indexed(image, colours), gfx::to_mask(image)};
    cutout.one_bit_mask = cutout.mask;
    cutout.keyed = cutout.indices;
    // A cycled entry is one that no picture is ever given, so the key cannot cut holes in the subject.
    cutout.key = cycled_ramp.first + 6;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool drawn = cutout.mask.at(x, y) >= 128;
            cutout.one_bit_mask.at(x, y) = drawn ? 255 : 0;
            if (!drawn) cutout.keyed.at(x, y) = cutout.key;
        }
    }
    return cutout;
}

gfx::IndexedSprite in_kit_shades(const gfx::Image& image) {
    gfx::Framebuffer shades({image.width, image.height});
    std::ranges::transform(image.pixels, shades.surface().pixels, [](gfx::Rgba pixel) {
        const int light = brightness({pixel.r, pixel.g, pixel.b});
        return static_cast<std::uint8_t>(kit_ramps[0].first + light * kit_ramps[0].count / 256);
    });
    return {shades, gfx::to_mask(image)};
}

gfx::Framebuffer make_rays() {
    constexpr int side = 200;
    gfx::Framebuffer rays({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 out = glm::vec2(x, y) + 0.5F - side / 2.0F;
            const float turns =
                std::atan2(out.y, out.x) / std::numbers::pi_v<float> * 2 + std::sqrt(glm::length(out)) / 3;
            const auto shade = static_cast<int>((turns + 2) * static_cast<float>(cycled_ramp.count));
            rays.at(x, y) = static_cast<std::uint8_t>(cycled_ramp.first + shade % cycled_ramp.count);
        }
    }
    return rays;
}

}  // namespace

Specimens make_specimens(const data::Assets& assets, const gfx::Image* subject, gfx::Size screen) {
    const float scale = ui::layout_scale(screen);
    // A picture of any size is read once, into the largest that any page needs.
    const gfx::Image picture =
        subject != nullptr ? with_longest_side(*subject, std::max(256.0F, Specimens::large_side * scale))
                           : data::load_picture(assets, "shield.png");
    const gfx::Image tile = subject != nullptr ? tile_of(picture) : data::load_picture(assets, "emblem.png");
    const gfx::Image large = with_longest_side(picture, Specimens::large_side * scale);

    Specimens made{gfx::ColourTable(lab_palette(picture, tile), {cycled_ramp})};
    made.large = {large, made.colours};
    made.large_masked = {with_some_mask(large), made.colours};
    made.small_masked = {with_some_mask(with_longest_side(picture, Specimens::small_side * scale)),
                         made.colours};
    const gfx::Image solid = subject != nullptr ? picture : without_glass(picture);
    made.small = {with_longest_side(solid, Specimens::small_side * scale), made.colours};
    made.coarse_image = with_longest_side(solid, 30);
    made.coarse = {made.coarse_image, made.colours};
    made.cutout = make_cutout(picture, made.colours);
    made.kit = in_kit_shades(large);
    made.rays = make_rays();
    made.tile = {tile, made.colours};
    made.leather =
        subject != nullptr ? made.tile : gfx::Texture(data::load_picture(assets, "ball.png"), made.colours);
    made.sphere = gfx::Sphere(Specimens::largest_ball * scale);
    made.shadows = gfx::ShadowLayer(screen);
    made.scratch = gfx::Framebuffer({128, 128});
    return made;
}

}  // namespace rotofoot::screens::lab
