#include "game/view/keyed.hpp"

#include <cstring>
#include <utility>

#include "game/view/lens.hpp"
#include "game/view/maths.hpp"

namespace rotofoot::view {
namespace {

// The first indices are ramps of one material. The rest are even mixes of two, which keep a stripe or a cuff
// smooth when it is reduced to less than a pixel.
constexpr int shades = 16;
constexpr int mixed_shades = 3;
constexpr std::array<float, mixed_shades> mixed_lightness{0.24F, 0.37F, 0.5F};
constexpr int first_mix = material_count * shades;
static_assert(first_mix + material_count * (material_count - 1) / 2 * mixed_shades <= 256);

constexpr int plain_material = static_cast<int>(Material::plain);

float shade_step(int material) {
    return material == plain_material ? 1.0F / (shades - 1) : 0.05F;
}

int mix_index(int one, int other, int shade) {
    const int high = std::max(one, other);
    return first_mix + (high * (high - 1) / 2 + std::min(one, other)) * mixed_shades + shade;
}

constexpr std::array<Material, 360> material_by_hue = [] {
    std::array<Material, 360> table{};
    for (int hue = 0; hue < 360; ++hue) {
        table[hue] = std::ranges::min(key_hues, {}, [hue](KeyHue key) {
                         const int ahead = (key.degrees - hue + 360) % 360;
                         return std::min(ahead, 360 - ahead);
                     }).material;
    }
    return table;
}();

Material material_of(gfx::Rgba pixel, int low, int high) {
    const int chroma = high - low;
    if (chroma * 4 <= 255 - std::abs(high + low - 255)) return Material::plain;
    int hue = 240 + 60 * (pixel.r - pixel.g) / chroma;
    if (high == pixel.r) hue = (360 + 60 * (pixel.g - pixel.b) / chroma) % 360;
    if (high == pixel.g) hue = 120 + 60 * (pixel.b - pixel.r) / chroma;
    return material_by_hue[hue];
}

gfx::Rect visible_part(const gfx::Image& sheet, gfx::Rect cell) {
    glm::ivec2 low{cell.right(), cell.bottom()};
    glm::ivec2 high{cell.x, cell.y};
    for (int y = cell.y; y < cell.bottom(); ++y) {
        const gfx::Rgba* row = &sheet.at(0, y);
        // Most rows are blank, and comparing one with itself shifted is the quickest way to see that.
        if (row[cell.x].a == 0 &&
            std::memcmp(row + cell.x, row + cell.x + 1, (cell.width - 1) * sizeof(gfx::Rgba)) == 0)
            continue;
        int left = cell.x;
        int right = cell.right();
        while (left < right && row[left].a == 0) ++left;
        while (left < right && row[right - 1].a == 0) --right;
        if (left == right) continue;
        low = glm::min(low, {left, y});
        high = glm::max(high, {right, y + 1});
    }
    return intersect(cell, {low.x, low.y, high.x - low.x, high.y - low.y});
}

/// A dark shirt would be a flat blot on the grass, so it glows in its own hue and reflects some of the sky.
gfx::Rgb with_sheen(gfx::Rgb colour) {
    const float sheen = ease(170, 30, std::max({colour.r, colour.g, colour.b}));
    const auto raised = [&](float channel) {
        return static_cast<std::uint8_t>(channel * (1 + 0.6F * sheen));
    };
    return gfx::mix({raised(colour.r), raised(colour.g), raised(colour.b)}, {190, 200, 230}, 0.03F * sheen);
}

gfx::Rgb in_light(gfx::Rgb colour, float lightness) {
    constexpr gfx::Rgb darkest{6, 4, 16};
    return lightness < 0.5F ? gfx::mix(darkest, colour, 2 * lightness)
                            : gfx::mix(colour, {255, 255, 255}, 2 * lightness - 1);
}

}  // namespace

/// What lies under one pixel of a reduced sprite.
struct KeyedCell::Blend {
    std::array<float, material_count> shares{};
    float lightness = 0;
    float cover = 0;

    [[nodiscard]] std::uint8_t index() {
        const auto take_largest = [&] {
            const auto largest = std::ranges::max_element(shares);
            return std::pair{static_cast<int>(largest - shares.begin()), std::exchange(*largest, 0.0F)};
        };
        const auto [first, first_share] = take_largest();
        const auto [second, second_share] = take_largest();
        const float light = lightness / cover / 255;
        if (second_share > 0.45F * first_share) {
            const int shade = std::clamp(rounded((light - mixed_lightness[0]) / 0.13F), 0, 2);
            return static_cast<std::uint8_t>(mix_index(first, second, shade));
        }
        return static_cast<std::uint8_t>(first * shades +
                                         std::min(rounded(light / shade_step(first)), shades - 1));
    }
};

KeyedCell::KeyedCell(const gfx::Image& sheet, gfx::Rect cell) {
    const gfx::Rect part = visible_part(sheet, cell);
    size_ = {part.width, part.height};
    pivot_ = glm::vec2(cell.x - part.x, cell.y - part.y) + to_vector({cell.width, cell.height}) / 2.0F;
    texels_.resize(static_cast<std::size_t>(part.width) * part.height);
    glm::vec2 neck_sum{0, 0};
    float neck_pixels = 0;
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            const gfx::Rgba pixel = sheet.at(part.x + x, part.y + y);
            if (pixel.a == 0) continue;
            const auto [low, high] = std::minmax({pixel.r, pixel.g, pixel.b});
            Texel& texel = texels_[y * part.width + x];
            texel = {material_of(pixel, low, high), static_cast<std::uint8_t>((low + high) / 2), pixel.a};
            if (texel.material != Material::neck) continue;
            texel.material = Material::skin;
            neck_sum += glm::vec2(x, y) + 0.5F;
            ++neck_pixels;
        }
    }
    if (neck_pixels > 0) neck_ = (neck_sum / neck_pixels - pivot_) / art_pixels_per_metre;
}

KeyedCell::Blend KeyedCell::blend(glm::vec2 low, glm::vec2 high) const {
    const auto overlap = [](int texel, float from, float to) {
        return std::min(to, static_cast<float>(texel + 1)) - std::max(from, static_cast<float>(texel));
    };
    high = glm::min(high, to_vector(size_));
    Blend sum;
    for (int y = static_cast<int>(low.y); static_cast<float>(y) < high.y; ++y) {
        for (int x = static_cast<int>(low.x); static_cast<float>(x) < high.x; ++x) {
            const Texel texel = texels_[y * size_.width + x];
            if (texel.alpha == 0) continue;
            const float weight = overlap(x, low.x, high.x) * overlap(y, low.y, high.y) * texel.alpha;
            // An outline darkens the material beside it rather than greying it.
            const bool outline = texel.material == Material::plain && texel.lightness < 40;
            sum.shares[static_cast<int>(texel.material)] += outline ? weight / 16 : weight;
            sum.lightness += weight * texel.lightness;
            sum.cover += weight;
        }
    }
    return sum;
}

gfx::IndexedSprite KeyedCell::sprite(float scale) const {
    const glm::ivec2 size = glm::ceil(to_vector(size_) * scale);
    gfx::Framebuffer indices({size.x, size.y});
    gfx::Framebuffer mask({size.x, size.y});
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            Blend under = blend(glm::vec2(x, y) / scale, glm::vec2(x + 1, y + 1) / scale);
            if (under.cover <= 0) continue;
            indices.at(x, y) = under.index();
            mask.at(x, y) = static_cast<std::uint8_t>(std::min(under.cover * scale * scale + 0.5F, 255.0F));
        }
    }
    return {indices, mask, pivot_ * scale};
}

gfx::Palette colours_of(const Outfit& outfit) {
    const std::array<gfx::Rgb, material_count> full{with_sheen(outfit.shirt),
                                                    outfit.skin,
                                                    outfit.trim,
                                                    outfit.socks,
                                                    outfit.gloves,
                                                    outfit.shorts,
                                                    outfit.boots,
                                                    outfit.hair,
                                                    gfx::Rgb{128, 128, 132}};
    gfx::Palette palette;
    for (int material = 0; material < material_count; ++material) {
        for (int shade = 0; shade < shades; ++shade) {
            palette.set(material * shades + shade,
                        in_light(full[material], static_cast<float>(shade) * shade_step(material)));
        }
        for (int other = 0; other < material; ++other) {
            for (int shade = 0; shade < mixed_shades; ++shade) {
                palette.set(mix_index(material, other, shade),
                            in_light(gfx::mix(full[material], full[other], 0.5F), mixed_lightness[shade]));
            }
        }
    }
    return palette;
}

}  // namespace rotofoot::view
