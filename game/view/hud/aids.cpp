#include "engine/gfx/blit.hpp"
#include "game/view/hud.hpp"
#include "game/view/maths.hpp"
#include "game/view/scenery.hpp"

namespace rotofoot::view {

void draw_cursor(const ui::Painter& painter, const replay::Snapshot& snapshot, int seat, glm::vec2 pixel) {
    const float unit = std::max(painter.scale(), 0.75F);
    const float charge = std::max(snapshot.seats[seat].shot_charge, snapshot.seats[seat].lob_charge);
    const float radius = (7 - 3 * charge) * unit;
    for (const auto& [paint, thickness] : {std::pair{gfx::Paint{rgb(ui::Colour::ink)}, 4 * unit},
                                           {gfx::Paint{rgb(ui::seat_colour(seat))}, 1.5F * unit}}) {
        draw_ring(painter.canvas(), pixel, radius, thickness, paint);
        draw_disc(painter.canvas(), pixel, 0.6F * thickness, paint);
        for (const glm::vec2 arm : {glm::vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            draw_line(painter.canvas(), pixel + arm * radius, pixel + arm * (radius + 3 * unit), thickness,
                      paint);
        }
    }
}

void draw_magnifier(const ui::Painter& painter, const Scene& scene, int player) {
    constexpr int factor = 3;
    const gfx::Size size{painter.pixels(72), painter.pixels(60)};
    const gfx::Surface sample =
        scene.stage.scenery->magnified.surface().view({0, 0, size.width, size.height});
    const glm::vec2 subject =
        player >= 0 ? scene.snapshot.players[player].position : glm::vec2(scene.snapshot.ball.position);

    // The lens moves by whole pixels, so these are the very pixels that the screen shows.
    Lens lens = lens_of(scene.stage.framing, scene.camera);
    const bool subject_above = lens(subject).y < static_cast<float>(lens.canvas.height) / 2;
    const glm::ivec2 corner = glm::round(lens(subject) - to_vector(size) / 2.0F);
    lens = lens.part({corner.x, corner.y, size.width, size.height});

    const glm::vec2 pane{painter.units(size.width * factor), painter.units(size.height * factor)};
    const ui::Box screen = painter.screen();
    const float height = pane.y + 28;
    const ui::Box panel{screen.centre().x - pane.x - 6, subject_above ? screen.height - height - 34 : 34,
                        2 * pane.x + 12, height};
    painter.panel(panel, {.opacity = 1});
    for (const gfx::Quality quality : {gfx::Quality::nearest, gfx::Quality::filtered}) {
        const bool nearest = quality == gfx::Quality::nearest;
        const ui::Box box{panel.x + (nearest ? 4 : pane.x + 8), panel.y + 4, pane.x, pane.y};
        draw_through({{sample, painter.canvas().colours, quality}, lens}, scene);
        blit_magnified(painter.canvas().surface, sample, painter.pixels(box).x, painter.pixels(box).y,
                       factor);
        painter.text(nearest ? "NEAREST" : "FILTERED", {box.centre().x, box.bottom() + 12},
                     {.colour = quality == painter.canvas().quality ? ui::Colour::gold : ui::Colour::silver,
                      .align = ui::Align::centre});
    }
}

}  // namespace rotofoot::view
