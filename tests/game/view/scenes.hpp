#pragma once

#include "engine/gfx/convert.hpp"
#include "engine/gfx/pose.hpp"
#include "game/data/assets.hpp"
#include "game/view/hud.hpp"

// Fixtures and snapshots are built by hand, so that retuning the football or the teams changes no picture.

namespace rotofoot::view::testing {

inline replay::Fixture derby(replay::TimeOfDay time = replay::TimeOfDay::day,
                             sim::Turf turf = sim::Turf::dry) {
    constexpr gfx::Rgb red{230, 30, 50};
    constexpr gfx::Rgb blue{30, 72, 240};
    constexpr gfx::Rgb white{244, 244, 240};
    constexpr gfx::Rgb yellow{255, 210, 30};
    return {.sides = {{{"Reds", "RED", {red, white, white, red}, yellow},
                       {"Blues", "BLU", {blue, yellow, {20, 32, 90}, blue}, {80, 220, 220}}}},
            .turf = turf,
            .time_of_day = time};
}

/// An attack on the right goal, with someone in every action.
inline replay::Snapshot goalmouth() {
    replay::Snapshot snapshot{.phase = sim::Phase::play, .seconds_left = 72, .score = {2, 1}};
    for (int number = 0; number < 12; ++number) {
        const int team = number % 2;
        const int row = number / 4;
        const glm::vec2 facing = gfx::direction_of(static_cast<float>(number) * 0.7F);
        const auto action = static_cast<sim::Action>(number);
        snapshot.players[team * sim::max_team_size + number / 2] = {
            .present = true,
            .keeper = number == 9,
            .team = static_cast<std::uint8_t>(team),
            .action = action,
            .progress = 0.35F,
            .position = glm::vec2(9 + 6 * (number % 4), 6 * row - 6),
            .velocity = action == sim::Action::run ? facing * 8.0F : glm::vec2{},
            .facing = facing,
            .stride = 1};
    }
    snapshot.referee = {.present = true, .position = {3, 2}};
    snapshot.ball.position = {11, -6, 0};
    snapshot.seats[0] = {.player = 0, .pass_target = 2, .shot_charge = 0.6F, .stamina = 0.5F};
    return snapshot;
}

/// A stage and all else that it takes to draw on it.
struct Studio {
    ui::Fonts fonts;
    Stage stage;
    replay::Snapshot snapshot = goalmouth();
    Effects effects;
    Camera camera{{19, 0}};
    gfx::Framebuffer frame;

    explicit Studio(gfx::Size size, const replay::Fixture& fixture = derby(), const data::Assets& assets = {})
        : fonts(assets, size), stage(make_stage(assets, fixture, fonts)), frame(size) {}

    [[nodiscard]] Scene scene() const { return {stage, snapshot, effects, camera}; }
    [[nodiscard]] gfx::Canvas canvas(gfx::Quality quality = gfx::Quality::filtered) {
        return {frame, stage.colours, quality};
    }
    [[nodiscard]] ui::Painter painter() { return {canvas(), fonts}; }
    const gfx::Framebuffer& draw(gfx::Quality quality = gfx::Quality::filtered) {
        draw_scene(canvas(quality), scene());
        return frame;
    }
    [[nodiscard]] gfx::Image picture() const { return to_image(frame, shown_palette(stage, effects)); }
    [[nodiscard]] gfx::Rgb colour_at(glm::vec2 point) const {
        const glm::ivec2 pixel = to_screen(stage.framing, camera, point);
        return stage.colours.palette()[frame.at(pixel.x, pixel.y)];
    }
};

inline int pixels_differing(gfx::ConstSurface one, gfx::ConstSurface other) {
    int count = 0;
    for (int y = 0; y < one.height; ++y) {
        for (int x = 0; x < one.width; ++x) count += one.at(x, y) != other.at(x, y) ? 1 : 0;
    }
    return count;
}

}  // namespace rotofoot::view::testing
