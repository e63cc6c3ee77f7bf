#include "game/screens/backdrop.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "engine/gfx/resize.hpp"
#include "game/ui/colours.hpp"

namespace rotofoot::screens {

gfx::Palette backdrop_palette() {
    using enum ui::Colour;
    gfx::Palette palette;
    ui::write_interface_colours(palette);
    int next = ui::interface_range.count;
    const auto ramp = [&](int count, std::initializer_list<gfx::Rgb> stops) {
        gfx::write_ramp(palette, {next, count}, stops);
        next += count;
    };
    ramp(30, {{40, 24, 8}, rgb(bronze), rgb(ochre), rgb(amber), rgb(gold), rgb(cream), {255, 252, 236}});
    ramp(34, {rgb(ink),
              rgb(panel),
              {30, 62, 138},
              rgb(blue),
              {78, 146, 235},
              rgb(sky),
              {186, 225, 255},
              {240, 248, 255}});
    ramp(20, {{14, 20, 44}, rgb(panel_light), rgb(slate), rgb(grey), rgb(silver), {240, 242, 248}});
    ramp(14, {{32, 6, 12}, rgb(maroon), rgb(red)});
    ramp(24, {{0, 8, 0}, {31, 92, 33}, {72, 160, 64}});
    ramp(6, {{72, 140, 72}, {200, 220, 208}});
    ramp(8, {{16, 44, 40}, {60, 120, 150}});
    ramp(26, {{16, 16, 16}, {244, 244, 244}});
    ramp(6, {{80, 48, 32}, {190, 130, 90}, {248, 208, 172}});
    for (int hue = 0; next < gfx::whole_palette.count; ++hue, ++next) {
        const auto level = [&](int shift) { return static_cast<std::uint8_t>(24 + 68 * (hue >> shift & 3)); };
        palette.set(next, {level(4), level(2), level(0)});
    }
    return palette;
}

gfx::Texture quiet_emblem(const data::Assets& assets, const gfx::ColourTable& colours) {
    gfx::Image emblem = data::load_picture(assets, "emblem.png");
    for (gfx::Rgba& pixel : emblem.pixels) {
        const float light = static_cast<float>(2 * pixel.r + 5 * pixel.g + pixel.b) / (8 * 255);
        const gfx::Rgb navy = gfx::mix(rgb(ui::Colour::panel), rgb(ui::Colour::blue), light * 0.55F);
        pixel = {navy.r, navy.g, navy.b, pixel.a};
    }
    return {emblem, colours};
}

gfx::Sprite load_sprite(const data::Assets& assets, std::string_view name, float width,
                        const gfx::ColourTable& colours) {
    const gfx::Image picture = data::load_picture(assets, name);
    // A replacement much taller than wide must not ask for a huge sprite.
    const float zoom =
        width / std::max(static_cast<float>(picture.width), static_cast<float>(picture.height) / 2);
    const auto scaled = [&](int side) {
        return std::max(1, static_cast<int>(std::lround(static_cast<float>(side) * zoom)));
    };
    return {gfx::resize(picture, {scaled(picture.width), scaled(picture.height)}), colours};
}

gfx::Rotozoom drifting_view(double seconds, float scale) {
    const auto wrapped = [&](double speed, double period) {
        return static_cast<float>(std::fmod(seconds * speed, period));
    };
    constexpr double turn = 2 * std::numbers::pi;
    return {{wrapped(9, gfx::Texture::max_side), wrapped(5, gfx::Texture::max_side)},
            wrapped(0.05, turn) - 0.3F,
            scale * (1.25F + 0.2F * std::sin(wrapped(0.21, turn)))};
}

glm::vec2 on_whole_pixels(const gfx::Sprite& sprite, glm::vec2 centre) {
    const glm::vec2 pivot = sprite.indexed().pivot();
    return glm::floor(centre - pivot + 0.5F) + pivot;
}

void draw_upright(const gfx::Canvas& canvas, const gfx::Sprite& sprite, glm::vec2 centre, float opacity) {
    gfx::draw_sprite(canvas, sprite, {on_whole_pixels(sprite, centre)}, opacity);
}

}  // namespace rotofoot::screens
