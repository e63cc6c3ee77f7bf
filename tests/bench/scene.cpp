#include "tests/bench/scene.hpp"

#include <cmath>
#include <numbers>
#include <random>

namespace rotofoot::bench {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

float share_of(std::mt19937& random, float whole) {
    return whole * static_cast<float>(random() % 65536) / 65536;
}

}  // namespace

gfx::Image plasma(int side) {
    std::mt19937 random(1);
    gfx::Image image = gfx::blank_image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto wave = [&](int across, int down) {
                return std::sin(full_turn * static_cast<float>(across * x + down * y) /
                                static_cast<float>(side));
            };
            const auto channel = [&](float broad, float fine) {
                return static_cast<std::uint8_t>(116 + 80 * broad + 35 * fine + share_of(random, 24));
            };
            image.at(x, y) = {channel(wave(1, 2), wave(7, -3)), channel(wave(-2, 1), wave(4, 9)),
                              channel(wave(3, 1), wave(-5, 6)), 255};
        }
    }
    return image;
}

gfx::Image soft_disc(int diameter) {
    gfx::Image image = plasma(diameter);
    const double radius = diameter / 2.0;
    for (int y = 0; y < diameter; ++y) {
        for (int x = 0; x < diameter; ++x) {
            const double depth = radius - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
            image.at(x, y).a = static_cast<std::uint8_t>(255 * std::clamp(depth / 2, 0.0, 1.0));
        }
    }
    return image;
}

Scene rotozoom_scene(gfx::Quality quality) {
    constexpr int frames = 16;
    std::mt19937 random(2);
    Scene scene{plasma(256), quality};
    for (int frame = 0; frame < frames; ++frame) {
        const float angle = full_turn * (static_cast<float>(frame) + 0.3F) / frames;
        const float zoom = 0.5F * std::pow(8.0F, static_cast<float>(frame * 7 % frames) / (frames - 1));
        scene.views.push_back({{share_of(random, 256), share_of(random, 256)}, angle, zoom});
    }
    return scene;
}

Scene sprite_scene(int diameter, int count, gfx::Quality quality) {
    std::mt19937 random(3);
    Scene scene{soft_disc(diameter), quality};
    // Enough small frames that the branch predictor cannot learn them by heart.
    scene.placements.resize(diameter < 64 ? 16 : 3);
    for (std::vector<Placement>& frame : scene.placements) {
        for (int i = 0; i < count; ++i) {
            frame.push_back({{share_of(random, screen.width), share_of(random, screen.height)},
                             share_of(random, full_turn)});
        }
    }
    return scene;
}

}  // namespace rotofoot::bench
