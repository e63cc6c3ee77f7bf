#pragma once

#include "engine/gfx/ball.hpp"
#include "engine/gfx/shadow.hpp"
#include "game/view/pen.hpp"
#include "game/view/scene.hpp"
#include "game/view/stadium/stadium.hpp"

namespace rotofoot::view {

inline constexpr int spare_rows = 128;

/// Larger than it plays, since the ball is what the eye must never lose.
inline constexpr float shown_ball_radius = 1.08F * sim::ball_radius;

struct Looks {
    std::array<gfx::SpriteColours, 3> colours;  ///< From full light to the shade of the roof.
    int hair_style = 0;
};

/// The part of a stage that only the view reads.
struct Scenery {
    Lighting lighting;
    Wardrobe wardrobe;
    Stadium stadium;
    std::array<std::array<Looks, sim::max_team_size>, 2> outfield;
    std::array<Looks, 2> keepers;
    Looks referee;
    gfx::SpriteColours corner_flag;
    gfx::Sphere sphere;
    gfx::Texture leather;

    // Working space, so that drawing never allocates. Nothing in it outlives a call.
    gfx::ShadowLayer shadows;
    gfx::Framebuffer spare_band;
    gfx::Framebuffer magnified;
};

/// Draws the scene as `pen`'s lens sees it, whatever the scene's own camera.
void draw_through(const Pen& pen, const Scene& scene);

// The layers of a scene, from the ground up.
void draw_ground(const Pen& pen, Scenery& scenery);
void draw_crowd(const Pen& pen, const Scene& scene);
void draw_marks(const Pen& pen, const Scene& scene);
void draw_markers(const Pen& pen, const Scene& scene);
void draw_trail(const Pen& pen, const Scene& scene);
void draw_goals_and_flags(const Pen& pen, const Scene& scene);
void draw_particles(const Pen& pen, const Scene& scene);
void draw_weather(const Pen& pen, const Scene& scene);
void draw_meters(const Pen& pen, const Scene& scene);

}  // namespace rotofoot::view
