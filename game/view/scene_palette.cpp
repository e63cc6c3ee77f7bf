#include "game/view/scene_palette.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/colours.hpp"
#include "game/view/outfits.hpp"
#include "game/view/stadium/colours.hpp"

namespace rotofoot::view {
namespace {

constexpr gfx::IndexRange grass_range{40, 28};
constexpr gfx::IndexRange fitted_range{68, 188};

/// The colours that the scene will need, each with an alpha that says how much it matters.
struct Swatches {
    gfx::Image image{0, 1, {}};

    void add(gfx::Rgb colour, std::uint8_t weight) {
        image.pixels.push_back({colour.r, colour.g, colour.b, weight});
        ++image.width;
    }
    void add_blend(gfx::Rgb from, gfx::Rgb to, std::uint8_t weight) {
        for (int step = 0; step <= 12; ++step) add(gfx::mix(from, to, static_cast<float>(step) / 12), weight);
    }
};

void add_turf(Swatches& swatches, const Lighting& lighting) {
    const gfx::Rgb depth = lighting.shadow_depth();
    const auto shaded = [&](gfx::Rgb colour) {
        const auto less = [](int value, int taken) {
            return static_cast<std::uint8_t>(std::max(value - taken, 0));
        };
        return gfx::Rgb{less(colour.r, depth.r), less(colour.g, depth.g), less(colour.b, depth.b)};
    };
    for (int wear = 0; wear <= 12; ++wear) {
        const auto worn = [&](float brightness) {
            return lighting.turf(brightness, static_cast<float>(wear) / 12);
        };
        const bool common = wear <= 3;
        swatches.add_blend(worn(0.85F), worn(1.15F), common ? 255 : 130);
        swatches.add_blend(worn(0.55F), worn(0.85F), common ? 90 : 25);
        for (const float brightness : {0.9F, 1.08F}) {
            swatches.add_blend(worn(brightness), shaded(worn(brightness)), wear <= 1 ? 220 : 30);
        }
    }
    swatches.add_blend(shaded(lighting.turf(1)), shaded(shaded(shaded(lighting.turf(1)))),
                       lighting.floodlit() ? 200 : 20);
    for (const float brightness : {0.6F, 1.0F}) {
        swatches.add_blend(lighting.turf(brightness), lighting.lit({255, 255, 255}, brightness), 120);
    }
    swatches.add_blend(lighting.turf(1), lighting.line_paint(), 60);
    swatches.add_blend(lighting.turf(1), rgb(ui::Colour::ink), 40);
    swatches.add_blend(lighting.turf(1), rgb(ui::Colour::seat_one), 50);
    for (int seat = 1; seat < 4; ++seat) swatches.add_blend(lighting.turf(1), rgb(ui::seat_colour(seat)), 8);
}

void add_outfit(Swatches& swatches, const Lighting& lighting, const Outfit& outfit, std::uint8_t weight) {
    const gfx::Palette colours = colours_of(outfit);
    for (int index = 0; index < 256; ++index) swatches.add(lighting.lit(colours[index]), weight / 8);
    for (const gfx::Rgb colour : {outfit.shirt, outfit.skin}) {
        swatches.add_blend(lighting.lit(colour, 0.45F),
                           lighting.lit(gfx::mix(colour, {255, 255, 255}, 0.12F)), weight);
        swatches.add_blend(lighting.lit(colour, 0.6F), lighting.turf(0.9F), weight / 6);
    }
}

void add_menu_ramps(Swatches& swatches) {
    using ui::Colour;
    swatches.add_blend(rgb(Colour::black), rgb(Colour::white), 255);
    for (const auto& [from, to] : {std::pair{Colour::ink, Colour::blue},
                                   {Colour::blue, Colour::sky},
                                   {Colour::bronze, Colour::gold},
                                   {Colour::ink, Colour::gold},
                                   {Colour::ink, Colour::red},
                                   {Colour::ink, Colour::white}}) {
        swatches.add_blend(rgb(from), rgb(to), 70);
    }
}

}  // namespace

gfx::ColourTable scene_colours(const replay::Fixture& fixture, const gfx::Image& town) {
    const Lighting lighting(fixture);
    gfx::Palette palette;
    ui::write_interface_colours(palette);
    write_ramp(palette, cycled_ranges[0], {{14, 26, 84}, {30, 70, 178}, {56, 140, 240}, {22, 44, 124}});
    write_ramp(palette, cycled_ranges[1], {{104, 14, 44}, {190, 30, 48}, {244, 106, 40}, {140, 20, 44}});
    for (int step = 0; step < grass_range.count; ++step) {
        palette.set(
            grass_range.first + step,
            lighting.turf(std::lerp(0.5F, 1.28F, static_cast<float>(step) / (grass_range.count - 1))));
    }

    Swatches swatches;
    add_turf(swatches, lighting);
    add_menu_ramps(swatches);
    for (const replay::Side& side : fixture.sides) {
        for (int place = 0; place < 8; ++place)
            add_outfit(swatches, lighting, player_outfit(side, place, false), 40);
        add_outfit(swatches, lighting, player_outfit(side, 0, true), 64);
    }
    add_outfit(swatches, lighting, referee_outfit(fixture), 32);
    for (const gfx::Rgb colour : {track_colour, concrete_colour, seat_colour(fixture)}) {
        swatches.add_blend(lighting.lit(colour, 0.35F), lighting.lit(colour), 60);
    }
    swatches.add_blend(lighting.outdoors(roof_colour), lighting.outdoors(concrete_colour), 160);
    for (int copy = 0; copy < 4; ++copy) swatches.add(lighting.outdoors(plaza_colour), 255);
    for (std::size_t pixel = 0; pixel < town.pixels.size(); pixel += 173) {
        swatches.add(lighting.town({town.pixels[pixel].r, town.pixels[pixel].g, town.pixels[pixel].b}), 5);
    }

    // Cycled entries cannot stand in for any colour, so they are hidden while the rest is fitted.
    const gfx::IndexRange all_cycled{cycled_ranges[0].first, cycled_ranges[0].count + cycled_ranges[1].count};
    gfx::Palette fitted = fit_palette(swatches.image, faded(palette, {}, 1, all_cycled), fitted_range);
    for (int index = all_cycled.first; all_cycled.contains(index); ++index) fitted.set(index, palette[index]);
    return gfx::ColourTable(fitted, {all_cycled});
}

}  // namespace rotofoot::view
