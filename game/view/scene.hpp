#pragma once

#include "engine/gfx/canvas.hpp"
#include "game/view/effects.hpp"
#include "game/view/stage.hpp"

namespace rotofoot::view {

/// One moment to be drawn. Drawing changes none of it, so a paused frame can be drawn again and again.
struct Scene {
    const Stage& stage;
    const replay::Snapshot& snapshot;
    const Effects& effects;
    Camera camera;
    bool markers = true;  ///< People's rings, meters and pass targets, and where a high ball will land.
};

/// Fills the screen. Scrolls when the camera is unturned at a zoom of one; otherwise the ground goes through
/// the rotozoomer.
void draw_scene(const gfx::Canvas& canvas, const Scene& scene);

/// Draws only `area` of the same picture.
void draw_scene(const gfx::Canvas& canvas, const Scene& scene, gfx::Rect area);

/// The palette to show the frame with: the stage's, with the boards cycled and the glow of a goal.
[[nodiscard]] gfx::Palette shown_palette(const Stage& stage, const Effects& effects);

/// A player of `team` on his own, for menus. `centre` is in pixels; at a zoom of one he is 26 units across
/// the shoulders. `seconds` drives the animation, and `shirt` chooses skin and hair.
struct Model {
    int team = 0;
    int shirt = 9;
    sim::Action action = sim::Action::run;
    glm::vec2 centre{0, 0};
    glm::vec2 facing{0, 1};
    float zoom = 3;
    float seconds = 0;
};
void draw_model(const gfx::Canvas& canvas, const Stage& stage, const Model& model);

}  // namespace rotofoot::view
