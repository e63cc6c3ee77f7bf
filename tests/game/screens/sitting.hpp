#pragma once

#include <cmath>
#include <cstdlib>

#include "engine/gfx/convert.hpp"
#include "game/screens/game.hpp"
#include "game/screens/routes.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::test {

/// The game with no window, no files and no clock.
struct Sitting {
    explicit Sitting(gfx::Size screen = {320, 200}, std::uint64_t seed = 1)
        : game{.session = {.teams = data::load_teams({}),
                           .settings = {.resolution = screen},
                           .seed = seed,
                           .may_read_clock = false,
                           .fonts = ui::Fonts({}, screen)}} {}

    void frame(float seconds) {
        cues = {};
        advance(game, input, seconds, cues);
        begin_frame(input, seconds);
    }

    void wait(float seconds) {
        constexpr float step = 0.0625F;
        for (int count = static_cast<int>(seconds / step); count > 0; --count) frame(step);
        frame(std::fmod(seconds, step));
    }

    void hold(input::Button button, float seconds) {
        input::Buttons& device = is_on_pad(button) ? input.pads[0].buttons : input.desk;
        input.pads[0].connected = is_on_pad(button);
        device.set(button, true);
        wait(seconds);
        device.set(button, false);
    }

    void press(input::Button button) { hold(button, 0); }

    /// `point` is in units.
    void point_at(glm::vec2 point) {
        input.pointer = point * static_cast<float>(game.session.fonts.screen().width) / 640.0F;
        input.pointer_moved = true;
        frame(0);
    }

    [[nodiscard]] std::string title() const { return std::string(game.screens.back()->title()); }

    gfx::Image picture() {
        const gfx::Palette palette = draw(game);
        return gfx::to_image(game.frame, palette);
    }

    screens::Game game;
    input::State input;
    sound::Cues cues;
};

/// The mean difference of a channel, from 0 to 255.
inline double difference(const gfx::Image& one, const gfx::Image& other) {
    const gfx::Rgba* b = other.pixels.data();
    long total = 0;
    for (const gfx::Rgba& a : one.pixels) {
        total += std::abs(a.r - b->r) + std::abs(a.g - b->g) + std::abs(a.b - b->b);
        ++b;
    }
    return static_cast<double>(total) / static_cast<double>(3 * one.pixels.size());
}

}  // namespace rotofoot::test
