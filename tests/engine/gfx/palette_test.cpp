#include "engine/gfx/palette.hpp"

#include "engine/gfx/convert.hpp"
#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

int vga_distance(Rgb a, Rgb b) {
    const auto squared = [](int x, int y) { return (x / 4 - y / 4) * (x / 4 - y / 4); };
    return squared(a.r, b.r) + squared(a.g, b.g) + squared(a.b, b.b);
}

double mean_error(const Image& image, const Palette& palette) {
    const ColourTable table(palette);
    double sum = 0;
    for (const Rgba pixel : image.pixels) {
        sum += vga_distance({pixel.r, pixel.g, pixel.b}, palette[table.nearest({pixel.r, pixel.g, pixel.b})]);
    }
    return sum / static_cast<double>(image.pixels.size());
}

}  // namespace

TEST_CASE("A palette keeps six bits a channel, and reaches black and white") {
    Palette palette;
    palette.set(1, {3, 130, 252});
    CHECK(palette[1] == Rgb{0, 130, 255});
    palette.set(2, {1, 129, 254});
    CHECK(palette[2] == palette[1]);
}

TEST_CASE("A ramp runs through its stops") {
    Palette palette;
    write_ramp(palette, {10, 5}, {{0, 0, 0}, {255, 0, 0}, {255, 255, 0}});
    CHECK(palette[11] == Rgb{130, 0, 0});
    CHECK(palette[12] == Rgb{255, 0, 0});
    CHECK(palette[14] == Rgb{255, 255, 0});
    CHECK(palette[15] == Rgb{});
}

TEST_CASE("Fading and cycling change only their range") {
    const Palette& palette = many_colours().palette();
    CHECK(faded(palette, {}, 0) == palette);
    CHECK(faded(palette, {}, 1) == Palette{});
    CHECK(faded(greys().palette(), {255, 255, 255}, 0.5F, {0, 1})[0] == Rgb{130, 130, 130});
    CHECK(faded(palette, {}, 1, {0, 9})[9] == palette[9]);

    const Palette moved = cycled(palette, {10, 4}, 1);
    CHECK(moved[11] == palette[10]);
    CHECK(moved[10] == palette[13]);
    CHECK(moved[14] == palette[14]);
    CHECK(cycled(moved, {10, 4}, -9) == palette);
}

TEST_CASE("The colour table gives the nearest entry that is not excluded") {
    Dice dice(9);
    Palette clustered;  // Most of the colour cube is far from all of these, and many tie.
    for (int index = 0; index < 256; ++index) clustered.set(index, mix({40, 120, 40}, dice.colour(), 0.15F));
    const Palette palette = GENERATE_COPY(clustered, many_colours().palette());
    const ColourTable table(palette, {{0, 3}, {250, 6}});
    int wrong = 0;
    for (int round = 0; round < 2000; ++round) {
        const Rgb colour = round < 256 ? palette[round] : dice.colour();
        int best = 3;
        for (int index = 4; index < 250; ++index) {
            if (vga_distance(colour, palette[index]) < vga_distance(colour, palette[best])) best = index;
        }
        wrong += table.nearest(colour) == best ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK_THROWS_WITH(ColourTable(palette, {whole_palette}), mentions("at least one"));
}

TEST_CASE("A fitted palette holds a picture's few colours exactly, around the reserved entries") {
    Image image = Dice(10).opaque_image({8, 6});
    Palette reserved;
    for (int i = 0; i < 8; ++i) reserved.set(i, {image.pixels[i].r, image.pixels[i].g, image.pixels[i].b});
    reserved.set(255, {1, 200, 3});
    Image invisible = Dice(11).opaque_image({20, 20});
    for (Rgba& pixel : invisible.pixels) pixel.a = 0;

    const Palette fitted = fit_palette(std::array<const Image*, 2>{&invisible, &image}, reserved, {8, 40});
    CHECK(mean_error(image, fitted) == 0);
    CHECK(faded(fitted, {}, 1, {8, 40}) == reserved);
    CHECK(fit_palette(invisible, reserved, {8, 40}) == reserved);
}

TEST_CASE("A fitted palette shows a gradient far better than a general one") {
    Image image = blank_image(64, 64);
    for (int i = 0; i < 64 * 64; ++i) {
        image.pixels[i] = {static_cast<std::uint8_t>(i % 64 * 4), static_cast<std::uint8_t>(i / 64 * 4), 90,
                           255};
    }
    // An even grid of 16 x 16 entries over these 64 x 64 colours would leave 3.
    CHECK(mean_error(image, fit_palette(image)) < 3.3);
    CHECK(mean_error(image, many_colours().palette()) > 20);
}

}  // namespace rotofoot::gfx
