#include "engine/gfx/ball.hpp"

#include <numbers>

#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

constexpr BallStages unlit{.shading = false};

/// Black, with a white spot round texel (32, 32).
const Texture& spotted() {
    static const Texture texture = [] {
        Image image = blank_image(128, 128, {0, 0, 0, 255});
        for (int i = 0; i < 16; ++i) image.at(30 + i % 4, 30 + i / 4) = {255, 255, 255, 255};
        return Texture(image, greys(), 128);
    }();
    return texture;
}

Texture plain_white() {
    return {blank_image(1, 1, {255, 255, 255, 255}), greys(), 4};
}

}  // namespace

TEST_CASE("The ball is round at any size and sub-pixel position") {
    const Sphere sphere(40);
    const Texture texture = plain_white();
    Dice dice(7);
    for (int round = 0; round < 20; ++round) {
        const BallPose pose{{dice.real(23, 25), dice.real(23, 25)}, dice.real(6, 40)};
        const Quality quality = round % 2 == 0 ? Quality::nearest : Quality::filtered;
        Framebuffer frame({48, 48});
        draw_ball({frame, greys(), quality}, sphere, texture, pose, 1, unlit);
        int wrong = 0;
        for (int i = 0; i < 48 * 48; ++i) {
            const glm::vec2 gap = glm::vec2(i % 48, i / 48) + 0.5F - pose.centre;
            const double depth = pose.diameter / 2 - std::hypot(gap.x, gap.y);
            const double share = std::clamp(depth * (quality == Quality::nearest ? 1e9 : 1) + 0.5, 0.0, 1.0);
            wrong += std::abs(frame.at(i % 48, i / 48) - 255 * share) > 5 ? 1 : 0;
        }
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("The pattern moves the way the ball rolls, by the distance rolled, at any spin") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    const Sphere sphere(80);
    Dice dice(8);
    for (int round = 0; round < 8; ++round) {
        const glm::vec2 heading = direction_of(dice.real(0, 7));
        const float distance = dice.real(2, 12);
        const Roll roll = rolled({{0.25F, 0.25F}, dice.real(0, 7)}, heading * distance, 80);
        Framebuffer frame({80, 80});
        draw_ball({frame, greys(), quality}, sphere, spotted(), {{40, 40}, 80, roll}, 1, unlit);
        const glm::vec2 seen_from_above = 40.0F + heading * (40 * std::sin(distance / 40));
        REQUIRE(brightness_of(frame).centre.x == Approx(seen_from_above.x).margin(0.45));
        REQUIRE(brightness_of(frame).centre.y == Approx(seen_from_above.y).margin(0.45));
    }
}

TEST_CASE("The pattern comes round once in a circumference, and spin turns it") {
    const Roll start{{0.25F, 0.25F}};
    CHECK(rolled(start, {std::numbers::pi_v<float> * 7, 0}, 7).offset.x == Approx(0.25));
    CHECK(rolled(start, {0, std::numbers::pi_v<float> * 3.5F}, 7).offset.y == Approx(0.75));

    Framebuffer frame({80, 80});
    const Roll spot_on_the_right_then_spun{{0.25F - 1.0F / 12, 0.25F}, std::numbers::pi_v<float> / 2};
    draw_ball({frame, greys()}, Sphere(80), spotted(), {{40, 40}, 80, spot_on_the_right_then_spun}, 1, unlit);
    CHECK(brightness_of(frame).centre.x == Approx(40).margin(0.2));
    CHECK(brightness_of(frame).centre.y == Approx(60).margin(0.5));
}

TEST_CASE("The deformation matches the reference") {
    Image waves = blank_image(32, 32);
    const auto wave = [](int at) {
        return static_cast<std::uint8_t>(128 + 120 * std::sin(at * std::numbers::pi / 16));
    };
    for (int i = 0; i < 32 * 32; ++i) waves.pixels[i] = {wave(i % 32), wave(i / 32), wave(i % 32 + 8), 255};
    const Texture texture(waves, many_colours(), 32);
    const Sphere sphere(90);
    for_each_trial(8, [&](Dice& dice, Trial& trial) {
        const BallPose pose{dice.place(trial.size()),
                            dice.real(20, 90),
                            {{dice.real(-2, 2), dice.real(-2, 2)}, dice.real(0, 7)}};
        const Canvas canvas = trial.canvas().with(Quality::filtered);
        draw_ball(canvas, sphere, texture, pose, 1, unlit);
        trial.require([&](int x, int y, reference::Colour) -> std::optional<reference::Colour> {
            const auto [u, v] =
                reference::source_point(turned(pose.centre, pose.roll.spin, pose.diameter / 2), {0, 0}, x, y);
            if (std::hypot(u, v) > 1.06) return reference::Colour{};
            if (std::hypot(u, v) > 0.94) return {};
            const double height = std::sqrt(1 - u * u - v * v);
            const auto texel = [&](double along, double offset) {
                return 32 * (offset + std::atan2(along, height) / (2 * std::numbers::pi));
            };
            return reference::sample(waves, {texel(u, pose.roll.offset.x), texel(v, pose.roll.offset.y)},
                                     Quality::filtered, reference::Edge::wrap);
        });
    });
}

TEST_CASE("The shading stays put as the ball turns, and each stage can be left out") {
    const Sphere sphere(30);
    const auto drawn = [&](const Texture& texture, Roll roll, BallStages stages) {
        Framebuffer frame({32, 32});
        draw_ball({frame, greys()}, sphere, texture, {{16, 16}, 30, roll}, 1, stages);
        return frame;
    };
    const Framebuffer lit = drawn(plain_white(), {}, {});
    CHECK(lit == drawn(plain_white(), {{0.3F, 0.6F}, 2}, {}));
    CHECK(lit.at(12, 11) > lit.at(24, 25) + 60);
    CHECK(brightness_of(drawn(plain_white(), {}, {false, false, false})).total == Approx(900).margin(1));
    const Framebuffer flat = drawn(spotted(), {{0.125F, 0.25F}}, {false, false, false});
    CHECK(brightness_of(flat).centre.x == Approx(16 + 7.5).margin(0.2));
}

}  // namespace rotofoot::gfx
