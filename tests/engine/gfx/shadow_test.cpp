#include "engine/gfx/shadow.hpp"

#include <numbers>

#include "engine/gfx/blit.hpp"
#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {

TEST_CASE("Shadows subtract the strongest mask over each pixel, clamped at zero") {
    for_each_trial(20, [](Dice& dice, Trial& trial) {
        const Quality quality = trial.canvas().quality;
        const Image image = dice.sprite_image(dice.size(40));
        const Sprite sprite(image, many_colours());
        const std::array poses{dice.pose(trial.size()), dice.pose(trial.size())};
        const float opacity = dice.opacity();
        const Rgb depth{dice.byte(), dice.byte(), 255};

        ShadowLayer layer({trial.size().width + dice.whole(0, 70), trial.size().height + dice.whole(0, 3)});
        for (const Pose& pose : poses) layer.add(sprite.indexed(), pose, quality, opacity);
        layer.cast(trial.canvas(), depth);

        trial.require([&](int x, int y, reference::Colour under) -> std::optional<reference::Colour> {
            double mask = 0;
            for (const Pose& pose : poses) {
                const auto found = clear_sample(
                    image, reference::source_point(pose, sprite.indexed().pivot(), x, y), quality);
                if (!found) return {};
                mask = std::max(mask, found->a * opacity);
            }
            if (mask == 0) return reference::Colour{};
            if (mask < 2.0 / 255) return {};
            return reference::Colour{std::max(0.0, under.r - depth.r * mask),
                                     std::max(0.0, under.g - depth.g * mask),
                                     std::max(0.0, under.b - depth.b * mask), 1};
        });
    });
}

TEST_CASE("Shadows of one light darken once, those of two twice, and never past black") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    Framebuffer frame({8, 8}, 100);
    const Framebuffer solid({8, 8}, 255);
    ShadowLayer layer(frame.size());
    for (const int expected : {60, 20, 0, 0}) {
        layer.add(solid, 0, 0, quality);
        layer.add(solid, 2, -3, quality);
        layer.cast({frame, greys()}, {40, 40, 40});
        REQUIRE(frame == Framebuffer({8, 8}, static_cast<std::uint8_t>(expected)));
    }
}

TEST_CASE("A translucent part casts a lighter soft shadow and a full hard one") {
    const auto shaded = [](Quality quality) {
        Framebuffer frame({1, 1}, 200);
        ShadowLayer layer(frame.size());
        layer.add(Framebuffer({1, 1}, 160), 0, 0, quality);
        layer.cast({frame, greys()}, shadow_depth(4));
        return int{frame.at(0, 0)};
    };
    CHECK(shaded(Quality::filtered) == Approx(200 - 160 / 4).margin(3));
    CHECK(shaded(Quality::nearest) == Approx(200 - 255 / 4).margin(3));
}

TEST_CASE("Casting empties the layer, even where a smaller canvas did not show it") {
    const int width = GENERATE(1, 64, 65, 640, 1920);
    Framebuffer frame({width, 4}, 200);
    ShadowLayer layer(frame.size());
    layer.add(Framebuffer(frame.size(), 255), 0, 0, Quality::filtered);
    layer.cast(Canvas{frame, greys()}.view({0, 0, width / 2, 2}), shadow_depth(1));
    CHECK(brightness_of(frame.surface().view({0, 0, width / 2, 2})).total == 0);

    fill(frame, 200);
    layer.add(Framebuffer(frame.size(), 0), 0, 0, Quality::filtered);
    layer.cast({frame, greys()}, shadow_depth(1));
    CHECK(frame == Framebuffer(frame.size(), 200));
}

TEST_CASE("A round shadow darkens the area of its disc") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    Framebuffer frame({40, 40}, 255);
    ShadowLayer layer(frame.size());
    layer.add_disc({20.3F, 19.6F}, 12, 4, quality);
    layer.cast({frame, greys()}, shadow_depth(1));
    CHECK(1600 - brightness_of(frame).total == Approx(std::numbers::pi * 144).epsilon(0.02));
    CHECK((frame.at(31, 19) == 0) == (quality == Quality::nearest));
}

}  // namespace rotofoot::gfx
