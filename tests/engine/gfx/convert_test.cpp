#include "engine/gfx/convert.hpp"

#include "engine/gfx/resize.hpp"
#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {

TEST_CASE("Expanding writes each pixel's colour and leaves the padding alone") {
    Dice dice(12);
    const Palette& palette = many_colours().palette();
    for (const int width : {1, 63, 64, 65, 200, 640}) {
        const Framebuffer frame = dice.indices({width, 3});
        const int pitch = width + dice.whole(0, 5);
        std::vector<std::uint32_t> expected(pitch * 3 + 1);
        std::vector<std::uint32_t> pixels = expected;
        for (int i = 0; i < width * 3; ++i) {
            const Rgb colour = palette[frame.at(i % width, i / width)];
            expected[1 + i / width * pitch + i % width] =
                0xFF000000 | colour.r << 16 | colour.g << 8 | colour.b;
        }
        expand(frame, palette, pixels.data() + 1, pitch * 4);
        REQUIRE(pixels == expected);
    }
}

TEST_CASE("Indices survive the trip through an image and through another palette") {
    Framebuffer frame({224, 1});
    for (int index = 0; index < 224; ++index) frame.at(index, 0) = static_cast<std::uint8_t>(index);
    CHECK(to_indexed(to_image(frame, many_colours().palette()), many_colours()) == frame);
    CHECK(remap_between(cycled(many_colours().palette(), {0, 10}, 3), many_colours())[5] == 2);
    CHECK(to_mask(blank_image(3, 2, {1, 2, 3, 77})) == Framebuffer({3, 2}, 77));
}

TEST_CASE("Dithering keeps the average of a colour that the palette lacks") {
    Palette black_and_white;
    black_and_white.set(255, {255, 255, 255});
    const ColourTable table(black_and_white);
    const Image grey = blank_image(8, 8, {64, 64, 64, 255});
    CHECK(brightness_of(to_indexed(grey, table)).total == 0);
    CHECK(brightness_of(to_indexed(grey, table, 255)).total == 16);
}

TEST_CASE("Resizing averages by area and by alpha") {
    const Image row{3, 1, {{30, 0, 0, 255}, {90, 0, 0, 255}, {0, 200, 0, 0}}};
    CHECK(resize(row, {2, 1}) == Image{2, 1, {{50, 0, 0, 255}, {90, 0, 0, 85}}});
    CHECK(resize(Image{1, 3, row.pixels}, {1, 2}).pixels == resize(row, {2, 1}).pixels);

    const Image noise = Dice(13).opaque_image({17, 9});
    CHECK(resize(noise, {17, 9}) == noise);
    CHECK(resize(resize(noise, {51, 18}), {17, 9}) == noise);
    CHECK(resize(Image{}, {2, 2}) == blank_image(2, 2));
}

TEST_CASE("Cropping pads with transparency") {
    const Image noise = Dice(14).opaque_image({5, 4});
    CHECK(crop(noise, {4, -1, 2, 2}) == Image{2, 2, {{}, {}, noise.at(4, 0), {}}});
    CHECK(crop(noise, {9, 9, 1, 1}) == blank_image(1, 1));
}

}  // namespace rotofoot::gfx
