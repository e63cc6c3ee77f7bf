#include "engine/gfx/sprite.hpp"

#include <limits>
#include <numbers>

#include "engine/gfx/convert.hpp"
#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

constexpr Rgba solid_white{255, 255, 255, 255};

/// Nearest draws palette entries, so a translucent sprite blends from those and not from the image's colours.
void require_sprite(Trial& trial, Image image, glm::vec2 pivot, const Pose& pose, float opacity) {
    const Quality quality = trial.canvas().quality;
    for (Rgba& pixel : image.pixels) {
        const Rgb shown = many_colours().palette()[many_colours().nearest({pixel.r, pixel.g, pixel.b})];
        if (quality == Quality::nearest) pixel = {shown.r, shown.g, shown.b, pixel.a};
    }
    trial.require([&](int x, int y, reference::Colour) {
        const auto found = clear_sample(image, reference::source_point(pose, pivot, x, y), quality);
        return found ? *found * opacity : found;
    });
}

}  // namespace

TEST_CASE("A sprite matches the reference at any size, pose, opacity and clip") {
    for_each_trial(50, [](Dice& dice, Trial& trial) {
        const Image image = dice.sprite_image(dice.size(50));
        const glm::vec2 pivot{dice.real(0, 20), dice.real(0, 20)};
        const Pose pose = dice.pose(trial.size());
        const float opacity = dice.opacity();
        draw_sprite(trial.canvas(), Sprite(image, many_colours(), pivot), pose, opacity);
        require_sprite(trial, image, pivot, pose, opacity);
    });
}

TEST_CASE("An indexed sprite takes the colours it is drawn with") {
    for_each_trial(20, [](Dice& dice, Trial& trial) {
        const Framebuffer indices = dice.indices(dice.size(50));
        const Framebuffer mask = dice.mask(indices.size());
        Palette kit;
        for (int index = 0; index < 256; ++index) kit.set(index, dice.colour());
        Image image = to_image(indices, kit);
        for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i].a = mask.surface().pixels[i];

        const Pose pose = dice.pose(trial.size());
        const float opacity = dice.opacity();
        draw_sprite(trial.canvas(), IndexedSprite(indices, mask), SpriteColours(kit, many_colours()), pose,
                    opacity);
        require_sprite(trial, image, glm::vec2(image.width, image.height) / 2.0F, pose, opacity);
    });
}

TEST_CASE("A remap recolours a sprite with entries of the scene") {
    Remap remap = identity_remap();
    remap[7] = 100;
    Framebuffer frame({2, 2});
    const IndexedSprite sprite(Framebuffer({2, 2}, 7), Framebuffer({2, 2}, 255));
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    draw_sprite({frame, many_colours(), quality}, sprite, SpriteColours(remap, many_colours()), {{1, 1}});
    CHECK(frame == Framebuffer({2, 2}, 100));
}

TEST_CASE("Rotation is exact at right angles") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    const Image image = Dice(2).opaque_image({9, 9});
    const Sprite sprite(image, many_colours());
    Framebuffer expected = to_indexed(image, many_colours());
    for (int quarter = -4; quarter <= 8; ++quarter) {
        Framebuffer frame({9, 9});
        const float angle = static_cast<float>(quarter) * std::numbers::pi_v<float> / 2;
        draw_sprite({frame, many_colours(), quality}, sprite, turned({4.5F, 4.5F}, angle));
        REQUIRE(frame == expected);
        for (int i = 0; i < 81; ++i) expected.at(8 - i / 9, i % 9) = frame.at(i % 9, i / 9);
    }
}

TEST_CASE("Rotation leaves no holes and does not drift off its centre") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    const Sprite square(blank_image(24, 24, solid_white), greys());
    for (int step = 0; step < 40; ++step) {
        Framebuffer frame({40, 40});
        draw_sprite({frame, greys(), quality}, square, turned({20, 20}, 0.163F * static_cast<float>(step)));
        REQUIRE(brightness_of(frame.surface().view({12, 12, 16, 16})).total == 16 * 16);
        REQUIRE(brightness_of(frame).centre.x == Approx(20).margin(0.03));
        REQUIRE(brightness_of(frame).centre.y == Approx(20).margin(0.03));
    }
}

TEST_CASE("Forward rotation leaves holes, except upright") {
    const Sprite square(blank_image(24, 24, solid_white), greys());
    const auto lit = [&](float angle) {
        Framebuffer frame({16, 16});
        draw_sprite_forward(frame, square, turned({8, 8}, angle));
        return brightness_of(frame).total;
    };
    CHECK(lit(0) == 256);
    CHECK(lit(0.7F) < 235);
    CHECK(lit(0.7F) > 190);
}

TEST_CASE("A filtered edge has no dark fringe") {
    Image image = blank_image(12, 12);  // Transparent black, which must never show.
    Dice dice(3);
    for (Rgba& pixel : image.pixels) {
        if (dice.whole(0, 1) == 1) pixel = {255, 255, 255, dice.coverage()};
    }
    const std::uint8_t white = greys().nearest({255, 255, 255});
    Framebuffer frame({48, 48}, white);
    draw_sprite({frame, greys()}, Sprite(image, greys()), turned({24.3F, 23.6F}, 0.6F, 2.7F));
    CHECK(frame == Framebuffer({48, 48}, white));
}

TEST_CASE("Clipping a sprite changes none of the pixels that remain") {
    Dice dice(4);
    const Sprite sprite(dice.sprite_image({40, 40}), many_colours());
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    Framebuffer whole({64, 64});
    Framebuffer tiled({64, 64});
    draw_sprite({whole, many_colours(), quality}, sprite, turned({30.25F, 33.5F}, 1, 1.7F));
    for (int i = 0; i < 16; ++i) {
        const Rect tile{i % 4 * 16, i / 4 * 16, 16, 16};
        const glm::vec2 position = glm::vec2{30.25F, 33.5F} - glm::vec2(tile.x, tile.y);
        draw_sprite(Canvas{tiled, many_colours(), quality}.view(tile), sprite, turned(position, 1, 1.7F));
    }
    CHECK(tiled == whole);
}

TEST_CASE("A sprite larger than the widest screen covers it and no more") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    Framebuffer frame({2100, 5});
    const Canvas canvas = Canvas{frame, greys(), quality}.view({10, 1, 2080, 3});
    draw_sprite(canvas, Sprite(blank_image(8, 8, solid_white), greys()), turned({1000, 0}, 0.3F, 400));
    CHECK(brightness_of(canvas.surface).total == 2080 * 3);
    CHECK(brightness_of(frame).total == 2080 * 3);
}

TEST_CASE("A sprite that is empty, off the screen or impossibly posed draws nothing") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const Sprite sprite(blank_image(8, 8, solid_white), greys());
    Framebuffer frame({16, 16});
    const Canvas canvas{frame, greys(), GENERATE(Quality::nearest, Quality::filtered)};
    for (const glm::vec2 place :
         {glm::vec2{-6, 8}, {22, 8}, {8, -6}, {8, 22}, {9e5F, 8}, {8, -1e30F}, {nan, 8}}) {
        draw_sprite(canvas, sprite, {place});
    }
    for (const float zoom : {0.0F, 1e-20F, 1e20F, nan}) draw_sprite(canvas, sprite, turned({8, 8}, 1, zoom));
    draw_sprite(canvas, sprite, {{8, 8}}, 0);
    draw_sprite(canvas, Sprite(), {{8, 8}});
    draw_sprite(canvas, Sprite(blank_image(8, 8), greys()), {{8, 8}});
    draw_sprite(canvas.view({20, 20, 4, 4}), sprite, {{0, 0}});
    CHECK(frame == Framebuffer({16, 16}));
}

TEST_CASE("A sprite is trimmed to what is visible, and refuses what it cannot hold") {
    Image image = blank_image(20, 10);
    image.at(3, 2).a = image.at(7, 8).a = 1;
    CHECK(Sprite(image, greys()).indexed().trim() == Rect{3, 2, 5, 7});
    CHECK_THROWS_WITH(Sprite(blank_image(8193, 1), greys()), mentions("8192"));
    CHECK_THROWS_WITH(IndexedSprite(Framebuffer({2, 2}), Framebuffer({2, 3})), mentions("same size"));
}

TEST_CASE("The footprint names the four pixels and their weights") {
    const Footprint found = footprint(Sprite(blank_image(4, 4, solid_white), greys()), {{1.75F, 1.5F}}, 1, 2);
    CHECK(found.point == glm::vec2{1.75F, 3});
    CHECK(found.top_left == glm::ivec2{1, 2});
    CHECK(found.weights == std::array{0.375F, 0.125F, 0.375F, 0.125F});
}

TEST_CASE("The sine table is within a hundred-thousandth") {
    double worst = 0;
    for (int step = -1000; step < 1000; ++step) {
        const float angle = 0.0137F * static_cast<float>(step);
        const glm::vec2 direction = direction_of(angle);
        worst = std::max<double>(
            {worst, std::abs(direction.x - std::cos(angle)), std::abs(direction.y - std::sin(angle))});
    }
    CHECK(worst < 1e-5);
}

}  // namespace rotofoot::gfx
