#include "engine/gfx/texture.hpp"

#include <bit>
#include <stdexcept>
#include <string>

#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"
#include "engine/gfx/stages.hpp"

namespace rotofoot::gfx {
namespace {

Image over_black(Image image) {
    for (Rgba& pixel : image.pixels) {
        const Rgb colour = mix({}, {pixel.r, pixel.g, pixel.b}, static_cast<float>(pixel.a) / 255);
        pixel = {colour.r, colour.g, colour.b, 255};
    }
    return image;
}

/// The image followed by a copy of its first `seam` columns and rows.
Image with_seam(const Image& image, int seam) {
    Image wider = blank_image(image.width + seam, image.height + seam);
    for (int y = 0; y < wider.height; ++y) {
        for (int x = 0; x < wider.width; ++x) wider.at(x, y) = image.at(x % image.width, y % image.height);
    }
    return wider;
}

QuadPlane packed_texels(const Image& image) {
    return {{image.width, image.height}, [&](int x, int y) {
                return pack({image.at(x, y).r, image.at(x, y).g, image.at(x, y).b});
            }};
}

Framebuffer halved(ConstSurface bitmap, const ColourTable& colours) {
    Framebuffer half({(bitmap.width + 1) / 2, (bitmap.height + 1) / 2});
    const Surface target = half;
    const auto spaced =
        [&](std::uint8_t index) {  // Ten bits a channel leave room to add four colours at once.
            const std::uint32_t colour = colours.lookup().packed[index];
            return (colour & 0xFF) | (colour & 0xFF00) << 2 | (colour & 0xFF0000) << 4;
        };
    std::array<std::uint32_t, 256> table{};
    std::ranges::transform(identity_remap(), table.begin(), spaced);
    for (int y = 0; y < target.height; ++y) {
        const std::uint8_t* upper = bitmap.row(2 * y);
        const std::uint8_t* lower = bitmap.row(std::min(2 * y + 1, bitmap.height - 1));
        for (int x = 0; x < target.width; ++x) {
            const int right = std::min(2 * x + 1, bitmap.width - 1);
            const std::uint32_t sum =
                table[upper[2 * x]] + table[upper[right]] + table[lower[2 * x]] + table[lower[right]];
            const auto mean = [&](int shift) { return static_cast<std::uint8_t>(sum >> (shift + 2)); };
            target.at(x, y) = colours.nearest({mean(20), mean(10), mean(0)});
        }
    }
    return half;
}

}  // namespace

Texture::Texture(const Image& image, const ColourTable& colours, int side) : side_(side) {
    if (side > max_side || !std::has_single_bit(static_cast<unsigned>(std::max(side, 0)))) {
        throw std::runtime_error("A texture's side must be a power of two up to " + std::to_string(max_side));
    }
    Image level = over_black(resize(image, {side, side}));
    indices_ = to_indexed(with_seam(level, window_side), colours);
    for (; level.width > 0; level = resize(level, {level.width / 2, level.height / 2})) {
        levels_.push_back(packed_texels(with_seam(level, 1)));
    }
}

MipLevels make_mip_levels(ConstSurface bitmap, const ColourTable& colours, int count) {
    MipLevels levels;
    while (std::ssize(levels) < count && std::min(bitmap.width, bitmap.height) > 2) {
        levels.push_back(halved(bitmap, colours));
        bitmap = levels.back();
    }
    return levels;
}

}  // namespace rotofoot::gfx
