#include "game/view/scene.hpp"

#include "game/ui/colours.hpp"
#include "game/view/figures.hpp"
#include "game/view/maths.hpp"
#include "game/view/scene_palette.hpp"

namespace rotofoot::view {
namespace {

using Cast = sim::BoundedList<Puppet, sim::max_players + 1>;

constexpr float figure_reach = 2.4F;

/// Everyone who, or whose shadow, may be in the picture.
Cast cast_of(const Lens& lens, const Scene& scene) {
    const Scenery& scenery = *scene.stage.scenery;
    const replay::Snapshot& snapshot = scene.snapshot;
    const float reach = std::max(figure_reach, 1 + 3.6F * glm::length(scenery.lighting.shadow(0, {})));
    Cast cast;
    const auto enter = [&](const replay::Figure& figure, const Looks& looks) {
        if (!figure.present || !lens.sees(figure.position, reach)) return false;
        cast.add(pose_figure(figure, snapshot.ball.position, scene.effects.seconds));
        cast.back().looks = &looks;
        cast.back().shade = scenery.lighting.roof_shade(figure.position, 1.2F);
        return true;
    };
    if (enter(snapshot.referee, scenery.referee) &&
        (scene.effects.notice || snapshot.phase == sim::Phase::goal)) {
        cast.back().body = Animation::signal;
        cast.back().body_frame = 0;
    }
    for (int player = 0; player < sim::max_players; ++player) {
        const replay::Figure& figure = snapshot.players[player];
        const int place = player % sim::max_team_size;
        enter(figure, figure.keeper ? scenery.keepers[figure.team] : scenery.outfield[figure.team][place]);
    }
    return cast;
}

void cast_shadows(const Pen& pen, const Scene& scene, const Cast& cast) {
    Scenery& scenery = *scene.stage.scenery;
    const Lighting& lighting = scenery.lighting;
    const glm::vec3 ball = scene.snapshot.ball.position;
    for (int light = 0; light < lighting.light_count(); ++light) {
        for (const Puppet& puppet : cast) {
            add_shadow(scenery.shadows, pen, scenery.wardrobe, puppet,
                       lighting.shadow(light, puppet.position));
        }
        // However low the sun, the ball's shadow stays near enough to be read as its height.
        const glm::vec2 fall = lighting.shadow(light, ball);
        const glm::vec2 spot = glm::vec2(ball) + fall * 0.3F + glm::normalize(fall) * (0.2F + 0.6F * ball.z);
        scenery.shadows.add_disc(pen.lens(spot), shown_ball_radius * pen.lens.scale,
                                 (0.2F + 0.05F * ball.z) * pen.lens.scale, pen.canvas.quality);
        scenery.shadows.cast(pen.canvas, lighting.shadow_depth());
    }
}

void draw_match_ball(const Pen& pen, const Scene& scene) {
    const replay::Ball& ball = scene.snapshot.ball;
    const Scenery& scenery = *scene.stage.scenery;
    const float radius = shown_ball_radius * (1 + std::min(0.1F * ball.position.z, 0.75F));
    const gfx::Roll roll{-ball.rolled / (2 * pi * shown_ball_radius), ball.turn + pen.lens.angle};
    // The rim parts it from white lines and white shirts.
    const float rim = std::min(0.06F, 0.02F + 0.8F / pen.lens.scale);
    pen.disc(ball.position, radius + rim, {rgb(ui::Colour::ink), 0.9F});
    draw_ball(pen.canvas, scenery.sphere, scenery.leather,
              {pen.lens(ball.position), 2 * radius * pen.lens.scale, roll});
}

void draw_cast(const Pen& pen, const Scene& scene, const Cast& cast, bool lying) {
    for (const Puppet& puppet : cast) {
        if (puppet.lying == lying && pen.lens.sees(puppet.position, figure_reach)) {
            draw_puppet(pen, scene.stage.scenery->wardrobe, puppet);
        }
    }
}

}  // namespace

void draw_through(const Pen& pen, const Scene& scene) {
    const Cast cast = cast_of(pen.lens, scene);
    draw_ground(pen, *scene.stage.scenery);
    draw_crowd(pen, scene);
    draw_marks(pen, scene);
    cast_shadows(pen, scene, cast);
    if (scene.markers) draw_markers(pen, scene);
    draw_cast(pen, scene, cast, true);
    draw_trail(pen, scene);
    draw_cast(pen, scene, cast, false);

    // The ball goes over the players at any height, so that it is never lost in a crowd.
    const bool over_bar = scene.snapshot.ball.position.z > scene.stage.fixture.pitch.goal_height;
    if (!over_bar) draw_match_ball(pen, scene);
    draw_goals_and_flags(pen, scene);
    if (over_bar) draw_match_ball(pen, scene);

    draw_particles(pen, scene);
    draw_weather(pen, scene);
    if (scene.markers) draw_meters(pen, scene);
}

void draw_scene(const gfx::Canvas& canvas, const Scene& scene) {
    draw_scene(canvas, scene, canvas.surface.bounds());
}

void draw_scene(const gfx::Canvas& canvas, const Scene& scene, gfx::Rect area) {
    area = intersect(area, canvas.surface.bounds());
    if (area.empty()) return;
    draw_through({canvas.view(area), lens_of(scene.stage.framing, scene.camera).part(area)}, scene);
}

gfx::Palette shown_palette(const Stage& stage, const Effects& effects) {
    gfx::Palette palette = stage.colours.palette();
    for (const gfx::IndexRange range : cycled_ranges) {
        palette = cycled(palette, range,
                         static_cast<int>(cycle(effects.seconds, 1.25) * static_cast<float>(range.count)));
    }
    if (effects.flash <= 0) return palette;
    const int first = ui::interface_range.count;
    return faded(palette, rgb(ui::Colour::cream), 0.22F * effects.flash * effects.flash,
                 {first, 256 - first});
}

}  // namespace rotofoot::view
