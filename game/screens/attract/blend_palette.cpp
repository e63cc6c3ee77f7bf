#include "game/screens/attract/blend_palette.hpp"

#include "game/ui/colours.hpp"
#include "game/view/chance.hpp"

namespace rotofoot::screens::attract {

void gather_colours(gfx::Image& swatch, gfx::ConstSurface picture, const gfx::Palette& palette) {
    view::Chance chance;
    for (int count = 0; count < 4096; ++count) {
        const int x = chance.below(picture.width);
        const gfx::Rgb colour = palette[picture.at(x, chance.below(picture.height))];
        swatch.pixels.push_back({colour.r, colour.g, colour.b, 255});
    }
    swatch.width = static_cast<int>(swatch.pixels.size());
    swatch.height = 1;
}

gfx::Palette blend_palette(const gfx::Image& one_swatch, const gfx::Image& other_swatch) {
    view::Chance chance;
    const auto pick = [&](const gfx::Image& swatch) {
        const gfx::Rgba pixel = swatch.pixels[chance.below(swatch.width)];
        return gfx::Rgb{pixel.r, pixel.g, pixel.b};
    };
    gfx::Image mixes = gfx::blank_image(128, 128);
    for (gfx::Rgba& pixel : mixes.pixels) {
        const gfx::Rgb one = pick(one_swatch);
        const gfx::Rgb other = pick(other_swatch);
        const gfx::Rgb mixed = gfx::mix(one, other, chance.between(0, 1));
        pixel = {mixed.r, mixed.g, mixed.b, 255};
    }
    gfx::Palette palette;
    ui::write_interface_colours(palette);
    return gfx::fit_palette(
        mixes, palette, {ui::interface_range.count, gfx::whole_palette.count - ui::interface_range.count});
}

}  // namespace rotofoot::screens::attract
