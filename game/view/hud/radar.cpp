#include "game/view/hud.hpp"
#include "game/view/lighting.hpp"
#include "game/view/maths.hpp"
#include "game/view/pen.hpp"

namespace rotofoot::view {
namespace {

using ui::Colour;

ui::Box radar_box(const Framing& framing) {
    constexpr float width = 84;
    const float height = width * framing.pitch.half_width / framing.pitch.half_length;
    const float scale = ui::layout_scale(framing.screen);
    const auto snapped = [&](float units) { return std::round(units * scale) / scale; };
    const ui::Box screen = ui::screen_box(framing.screen);
    return {snapped(screen.width - width - 8), snapped(screen.height - height - 8), snapped(width),
            snapped(height)};
}

gfx::Rgb shirt_of(const replay::Fixture& fixture, const replay::Figure& figure) {
    const replay::Side& side = fixture.sides[figure.team];
    return figure.keeper ? side.keeper_shirt : side.kit.shirt;
}

void draw_radar(const ui::Painter& whole, const Scene& scene) {
    const float opacity = scene.effects.radar_opacity;
    if (opacity <= 0) return;
    const ui::Painter painter = whole.faded(opacity);
    const ui::Box box = radar_box(scene.stage.framing);
    const replay::Fixture& fixture = scene.stage.fixture;
    const glm::vec2 half{fixture.pitch.half_length, fixture.pitch.half_width};
    const float units_per_metre = box.width / (2 * half.x);

    // Kits are chosen to stand out from the turf, so the radar is only somewhat darker than that.
    const Lighting lighting(fixture);
    painter.fill(box.inset(-2, -2), Colour::ink);
    painter.fill(box, lighting.turf(0.62F));
    const gfx::Rgb rule = lighting.turf(1.15F);
    const auto outline = [&](ui::Box part) {
        const float line = painter.units(std::max(1, painter.pixels(1)));
        for (const float y : {part.y, part.bottom() - line})
            painter.fill({part.x, y, part.width, line}, rule);
        for (const float x : {part.x, part.right() - line})
            painter.fill({x, part.y, line, part.height}, rule);
    };
    outline(box);
    painter.fill({box.centre().x, box.y, 1, box.height}, rule);
    const glm::vec2 area =
        glm::round(glm::vec2{fixture.pitch.box_depth, 2 * fixture.pitch.box_half_width} * units_per_metre);
    for (const float x : {box.x, box.right() - area.x})
        outline({x, box.centre().y - area.y / 2, area.x, area.y});

    const auto blip = [&](glm::vec2 point, float size, gfx::Rgb colour) {
        const glm::vec2 at = box.centre() + glm::clamp(point, -half, half) * units_per_metre;
        const float side = painter.units(std::max(2, painter.pixels(size)));
        painter.fill(ui::centred_box(at, side, side), colour);
    };
    const replay::Snapshot& snapshot = scene.snapshot;
    for (int seat = 0; seat < replay::max_seats; ++seat) {
        const std::int8_t player = snapshot.seats[seat].player;
        if (player < 0) continue;
        blip(snapshot.players[player].position, 7, rgb(ui::seat_colour(seat)));
        blip(snapshot.players[player].position, 5, rgb(Colour::ink));
    }
    for (const replay::Figure& figure : snapshot.players) {
        if (figure.present) blip(figure.position, 3, shirt_of(fixture, figure));
    }
    blip(snapshot.ball.position, 5, rgb(Colour::ink));
    blip(snapshot.ball.position, 3, rgb(Colour::white));
}

/// An arrowhead at the edge of the screen, pointing at something beyond it.
void point_at(const ui::Painter& painter, const Lens& lens, glm::vec2 point, gfx::Rgb colour, float size) {
    if (lens.sees(point, 0.6F)) return;
    const glm::vec2 pixel = lens(point);
    const glm::vec2 inset{5 * painter.scale()};
    const glm::vec2 tip = glm::clamp(pixel, inset, to_vector(lens.canvas) - inset);
    const glm::vec2 outwards = glm::normalize(pixel - tip);
    const float reach =
        size * painter.scale() * (1 - 0.4F * ease(0, 25, glm::distance(pixel, tip) / lens.scale));
    for (const auto& [paint, extra] :
         {std::pair{gfx::Paint{rgb(Colour::ink), 0.7F}, 2.0F}, {gfx::Paint{colour}, 0.0F}}) {
        for (const float side : {-1.0F, 1.0F}) {
            draw_line(painter.canvas(), tip, tip + (quarter_turn(outwards) * side - outwards) * reach,
                      std::max(1.0F, 0.55F * reach + extra * painter.scale()), paint);
        }
    }
}

/// People's teammates, their own players and the ball.
void draw_edge_markers(const ui::Painter& painter, const Scene& scene) {
    const replay::Snapshot& snapshot = scene.snapshot;
    if (snapshot.phase >= sim::Phase::goal) return;
    const Lens lens = lens_of(scene.stage.framing, scene.camera);
    std::array<bool, 2> manned{};
    for (const replay::Seat& seat : snapshot.seats) {
        if (seat.player >= 0) manned[snapshot.players[seat.player].team] = true;
    }
    for (const replay::Figure& figure : snapshot.players) {
        if (figure.present && !figure.keeper && manned[figure.team]) {
            point_at(painter, lens, figure.position, shirt_of(scene.stage.fixture, figure), 4.5F);
        }
    }
    for (int seat = 0; seat < replay::max_seats; ++seat) {
        if (snapshot.seats[seat].player < 0) continue;
        for (const std::int8_t player : {snapshot.seats[seat].player, snapshot.seats[seat].pass_target}) {
            if (player >= 0)
                point_at(painter, lens, snapshot.players[player].position, rgb(ui::seat_colour(seat)), 6.5F);
        }
    }
    point_at(painter, lens, snapshot.ball.position, rgb(Colour::white), 6.5F);
}

}  // namespace

void clear_radar_from_play(Effects& effects, const Framing& framing, const Camera& camera,
                           const replay::Snapshot& snapshot, float seconds) {
    const ui::Box near_radar = radar_box(framing).inset(-22, -22);
    const auto beneath = [&](glm::vec2 point) {
        return near_radar.contains(to_screen(framing, camera, point) / ui::layout_scale(framing.screen));
    };
    bool in_the_way = snapshot.phase >= sim::Phase::goal || beneath(snapshot.ball.position);
    for (const float y : {-framing.pitch.goal_half_width, 0.0F})
        in_the_way = in_the_way || beneath({framing.pitch.half_length, y});
    for (const replay::Seat& seat : snapshot.seats) {
        in_the_way = in_the_way || (seat.player >= 0 && beneath(snapshot.players[seat.player].position));
    }
    effects.radar_opacity =
        std::clamp(effects.radar_opacity + (in_the_way ? -6.0F : 2.5F) * seconds, 0.0F, 1.0F);
}

void draw_hud(const ui::Painter& painter, const Scene& scene) {
    draw_edge_markers(painter, scene);
    if (scene.stage.fixture.mode == sim::Mode::practice) return;
    if (scene.snapshot.period != sim::Period::shoot_out) draw_radar(painter, scene);
    draw_scoreboard(painter, scene.stage.fixture, scene.snapshot);
    draw_way_to_attack(painter, scene);
    draw_banner(painter, scene);
}

}  // namespace rotofoot::view
