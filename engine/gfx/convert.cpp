#include "engine/gfx/convert.hpp"

#include <algorithm>

#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {
namespace {

constexpr std::array<std::array<int, 4>, 4> bayer{
    {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};

}  // namespace

void expand(ConstSurface source, const Palette& palette, void* pixels, int pitch) {
    const PaletteLookup lookup(palette);
    auto* row = static_cast<std::uint32_t*>(pixels);
    if (source.pitch == source.width && pitch == 4 * source.width)
        return stage::expand(source.pixels, source.width * source.height, lookup, row);
    for (int y = 0; y < source.height; ++y) {
        stage::expand(source.row(y), source.width, lookup,
                      row + static_cast<std::ptrdiff_t>(y) * (pitch / 4));
    }
}

Image to_image(ConstSurface source, const Palette& palette) {
    Image image = blank_image(source.width, source.height);
    for (int y = 0; y < source.height; ++y) {
        for (int x = 0; x < source.width; ++x) {
            const Rgb colour = palette[source.at(x, y)];
            image.at(x, y) = {colour.r, colour.g, colour.b, 255};
        }
    }
    return image;
}

Framebuffer to_indexed(const Image& image, const ColourTable& colours, int dither) {
    Framebuffer indexed({image.width, image.height});
    const Surface target = indexed;
    for (int y = 0; y < target.height; ++y) {
        for (int x = 0; x < target.width; ++x) {
            const int nudge = (2 * bayer[y & 3][x & 3] - 15) * dither / 32;
            const auto nudged = [&](int value) {
                return static_cast<std::uint8_t>(std::clamp(value + nudge, 0, 255));
            };
            const Rgba pixel = image.at(x, y);
            target.at(x, y) = colours.nearest({nudged(pixel.r), nudged(pixel.g), nudged(pixel.b)});
        }
    }
    return indexed;
}

Framebuffer to_mask(const Image& image) {
    Framebuffer mask({image.width, image.height});
    std::ranges::transform(image.pixels, mask.surface().pixels, &Rgba::a);
    return mask;
}

Remap remap_between(const Palette& from, const ColourTable& to) {
    Remap remap{};
    for (int index = 0; index < 256; ++index) remap[index] = to.nearest(from[index]);
    return remap;
}

}  // namespace rotofoot::gfx
