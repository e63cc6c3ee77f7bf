#include "game/view/keyed.hpp"

#include "tests/support/catch.hpp"

namespace rotofoot::view {
namespace {

constexpr Outfit motley{{200, 0, 0},   {240, 200, 160}, {0, 200, 0},   {0, 0, 200},
                        {200, 200, 0}, {0, 200, 200},   {200, 0, 200}, {160, 80, 0}};

/// What the top left pixel of `picture`, reduced by `scale`, looks like in motley.
gfx::Rgb dressed(const gfx::Image& picture, float scale = 1) {
    const gfx::IndexedSprite sprite = KeyedCell(picture, {0, 0, picture.width, picture.height}).sprite(scale);
    const gfx::Palette colours = colours_of(motley);
    const gfx::ColourTable table(colours);
    gfx::Framebuffer pixel({1, 1});
    draw_sprite({pixel, table, gfx::Quality::nearest}, sprite, {colours, table}, {sprite.pivot()});
    return colours[pixel.at(0, 0)];
}

gfx::Rgb dressed(gfx::Rgba pixel) {
    return dressed(gfx::blank_image(1, 1, pixel));
}

TEST_CASE("Each key hue takes the colour of its material") {
    CHECK(dressed({255, 0, 0, 255}) == vga_colour(motley.shirt));
    CHECK(dressed({255, 128, 0, 255}) == vga_colour(motley.skin));
    CHECK(dressed({255, 255, 0, 255}) == vga_colour(motley.trim));
    CHECK(dressed({0, 255, 0, 255}) == vga_colour(motley.socks));
    CHECK(dressed({0, 255, 255, 255}) == vga_colour(motley.gloves));
    CHECK(dressed({0, 0, 255, 255}) == vga_colour(motley.shorts));
    CHECK(dressed({128, 0, 255, 255}) == vga_colour(motley.boots));
    CHECK(dressed({255, 0, 255, 255}) == vga_colour(motley.hair));
}

TEST_CASE("A repainted pixel need only be near its key, and keeps its light") {
    CHECK(dressed({225, 30, 45, 255}) == vga_colour(motley.shirt));
    CHECK(dressed({128, 0, 0, 255}).r == Approx(100).margin(8));
    CHECK(dressed({255, 255, 255, 255}) == gfx::Rgb{255, 255, 255});
}

TEST_CASE("Two materials reduced into one pixel mix, instead of becoming the key between them") {
    const gfx::Rgb mixed =
        dressed({2, 2, {{255, 0, 0, 255}, {255, 255, 0, 255}, {255, 0, 0, 255}, {255, 255, 0, 255}}}, 0.5F);
    CHECK(mixed == vga_colour(gfx::mix(motley.shirt, motley.trim, 0.5F)));
}

TEST_CASE("The neck marker is found, and a cell may be empty") {
    gfx::Image picture = gfx::blank_image(96, 96);
    CHECK_FALSE(KeyedCell(picture, {0, 0, 96, 96}).neck());
    CHECK(KeyedCell(picture, {0, 0, 96, 96}).sprite(0.5F).trim().empty());
    picture.at(71, 47) = picture.at(72, 48) = {0, 255, 128, 255};
    CHECK(KeyedCell(picture, {0, 0, 96, 96}).neck().value() == glm::vec2{0.5F, 0});
}

}  // namespace
}  // namespace rotofoot::view
