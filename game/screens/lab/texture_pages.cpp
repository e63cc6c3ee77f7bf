#include <cmath>
#include <numbers>
#include <tuple>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/rotozoom.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/data/settings.hpp"
#include "game/screens/lab/pages.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Colour;

constexpr float tile_side = gfx::Texture::max_side;

gfx::Roll spun_roll(const Knobs& knobs) {
    return {knobs.ball.roll.offset, knobs.dial * std::numbers::pi_v<float>};
}

/// `lift` is the height above the ground, in diameters.
void draw_ball_shadow(const Bench& bench, const gfx::Canvas& canvas, glm::vec2 centre, float diameter,
                      float lift) {
    gfx::ShadowLayer& shadows = bench.specimens.shadows;
    shadows.add_disc(centre + glm::vec2(0.8F, 1) * diameter * (0.11F + 0.5F * lift), diameter / 2,
                     diameter * (0.1F + 0.25F * lift), canvas.quality);
    shadows.cast(canvas, gfx::shadow_depth(3.5F));
}

/// Shows one whole `texture` about `centre` in a narrow column, and returns the canvas it is on.
gfx::Canvas draw_flat_texture(const Bench& bench, ui::Box column, std::string_view caption,
                              const gfx::Texture& texture, glm::vec2 centre) {
    const gfx::Canvas canvas = bench.canvas(bench.captioned(column, caption));
    gfx::rotozoom(canvas, texture, {centre, 0, static_cast<float>(canvas.surface.width) / tile_side});
    return canvas;
}

void draw_bold_line(const gfx::Canvas& canvas, glm::vec2 from, glm::vec2 to, float scale, Colour colour) {
    gfx::draw_line(canvas, from, to, 6 * scale, {rgb(Colour::ink)});
    gfx::draw_line(canvas, from, to, 3 * scale, {rgb(colour)});
}

}  // namespace

void draw_sphere_page(const Bench& bench) {
    struct Step {
        std::string_view caption;
        gfx::BallStages stages;
    };
    constexpr std::array<Step, 4> steps{{{"1 Flat texture", {false, false, false}},
                                         {"2 Shading", {true, false, false}},
                                         {"3 Deformation", {}},
                                         {"4 Shadow", {}}}};
    float left = 0;
    for (const Step& step : steps) {
        const gfx::Canvas canvas =
            bench.canvas(bench.captioned(bench.columns(left, left + 0.25F), step.caption));
        const gfx::BallPose pose{middle_of(canvas), 116 * bench.painter.scale(), spun_roll(bench.knobs)};
        const auto draw = [&] {
            gfx::draw_ball(canvas, bench.specimens.sphere, bench.specimens.leather, pose, 1, step.stages);
        };
        if (&step == &steps.back()) {
            draw_lawn(canvas);
            draw_ball_shadow(bench, canvas, pose.centre, pose.diameter, 0);
            bench.meter.time(draw);
        } else {
            gfx::fill(canvas.surface, index(Colour::slate));
            draw();
        }
        left += 0.25F;
    }
}

void draw_rolling_page(const Bench& bench) {
    const Knobs& knobs = bench.knobs;
    const float scale = bench.painter.scale();
    const gfx::Roll roll = spun_roll(knobs);
    const gfx::Canvas flat = draw_flat_texture(bench, bench.columns(0, 0.24F), "What shows",
                                               bench.specimens.leather, roll.offset * tile_side);
    const float visible = static_cast<float>(flat.surface.width) / 4;
    gfx::draw_ring(flat, middle_of(flat), visible, 6 * scale, {rgb(Colour::ink)});
    gfx::draw_ring(flat, middle_of(flat), visible, 3 * scale, {rgb(Colour::gold)});

    const bool bouncing = knobs.variant % 2 == 1;
    const float flight = std::fmod(knobs.seconds, 1.2F) / 1.2F;
    const float lift = bouncing ? 4 * flight * (1 - flight) : 0;
    const ui::Box inside =
        bench.captioned(bench.columns(0.24F, 1), bouncing ? "Height enlarges it and moves its shadow"
                                                          : "The pattern moves with the travel");
    const gfx::Canvas canvas = bench.canvas(inside);
    const glm::vec2 centre = bench.within(inside, knobs.ball.position);
    const float diameter = ChasingBall::diameter * scale;
    draw_lawn(canvas);
    bench.draw_hand();
    draw_ball_shadow(bench, canvas, centre, diameter, lift);
    bench.meter.time([&] {
        gfx::draw_ball(canvas, bench.specimens.sphere, bench.specimens.leather,
                       {centre, diameter * (1 + 0.55F * lift), roll});
    });
}

void draw_rotozoom_page(const Bench& bench) {
    enum Variant : std::uint8_t { turning, zoom_alone, bent };
    constexpr std::array<std::string_view, 3> captions{"Turned and zoomed", "Zoom alone",
                                                       "A different zoom on each row"};
    const Knobs& knobs = bench.knobs;
    const int variant = knobs.variant % 3;
    const float scale = bench.painter.scale();
    const ui::Box inside = bench.captioned(bench.columns(0, 0.76F), captions[variant]);
    const gfx::Canvas canvas = bench.canvas(inside);
    const glm::vec2 pull = knobs.hand - inside.centre();
    const float zoom = 0.7F * std::exp2(3 * knobs.dial + (variant == zoom_alone ? pull.x / 120 : 0));
    const gfx::Rotozoom view{glm::vec2(tile_side / 2),
                             variant == zoom_alone ? 0 : std::atan2(pull.x, -pull.y), zoom * scale};

    std::array<float, data::max_resolution.height> row_zooms{};
    const int rows = variant == bent ? canvas.surface.height : 0;
    for (int row = 0; row < rows; ++row) {
        row_zooms[row] = 1 + 0.25F * std::sin(static_cast<float>(row) / scale / 26 + knobs.seconds * 2);
    }
    bench.meter.time(
        [&] { gfx::rotozoom(canvas, bench.specimens.tile, view, std::span(row_zooms).first(rows)); });
    bench.draw_hand();

    // The directions in which a row and a column of the picture cross the texture.
    const gfx::Canvas flat =
        draw_flat_texture(bench, bench.columns(0.76F, 1), "The steps", bench.specimens.tile, view.centre);
    const ui::Painter labels(flat, bench.painter.fonts());
    const glm::vec2 along = gfx::direction_of(-view.angle) * std::clamp(30 / zoom, 28.0F, 44.0F) * scale;
    for (const auto& [step, name, colour] :
         {std::tuple{along, "pixel", Colour::seat_two}, {{-along.y, along.x}, "row", Colour::seat_three}}) {
        draw_bold_line(flat, middle_of(flat), middle_of(flat) + step, scale, colour);
        labels.text(name, (middle_of(flat) + step) / scale + glm::vec2(0, step.y < 0 ? -12 : 12),
                    {.colour = colour, .align = ui::Align::centre, .edge = ui::Edge::outline});
    }
}

}  // namespace rotofoot::screens::lab
