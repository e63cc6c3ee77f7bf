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

}  // namespace rotofoot::view
