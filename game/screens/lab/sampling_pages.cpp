#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/screens/lab/pages.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Colour;

constexpr Colour sampling_background = Colour::panel;

/// Draws the small subject one way, and below it the same pixels enlarged.
template <typename Draw>
void draw_rotation_stage(const Bench& bench, ui::Box column, std::string_view caption, Draw draw) {
    const ui::Box inside = bench.captioned(column, caption);
    const gfx::Canvas whole = bench.canvas({inside.x, inside.y, inside.width, inside.width});
    gfx::fill(whole.surface, index(Colour::ink));
    draw(whole);

    const float top = inside.y + inside.width + 2;
    const gfx::Surface loupe = bench.canvas({inside.x, top, inside.width, inside.bottom() - top}).surface;
    const int factor = std::max(3, bench.painter.pixels(4));
    const gfx::Size seen{std::min(loupe.width / factor + 1, whole.surface.width),
                         std::min(loupe.height / factor + 1, whole.surface.height)};
    const gfx::Rect area{(whole.surface.width - seen.width) / 2, (whole.surface.height - seen.height) / 2,
                         seen.width, seen.height};
    gfx::blit_magnified(loupe, whole.surface.view(area), 0, 0, factor);
}

/// One pixel of the screen, and where it came from.
struct Sample {
    gfx::Footprint footprint;
    std::uint8_t result;
};

/// Draws the coarse subject turned and magnified, and marks the pixel under the hand.
Sample draw_magnified_sprite(const Bench& bench, gfx::Quality quality) {
    const ui::Box inside = bench.captioned(bench.columns(0, 0.39F), "Screen pixels");
    const gfx::Rect area = bench.painter.pixels(inside);
    const int factor =
        std::max(std::min(area.width, area.height) / 38, area.height / bench.specimens.scratch.height() + 1);
    const gfx::Canvas coarse =
        bench.scratch({area.width / factor + 1, area.height / factor + 1}).with(quality);
    const gfx::Pose pose =
        gfx::turned(middle_of(coarse), 0.4F + bench.knobs.dial * std::numbers::pi_v<float>);
    gfx::fill(coarse.surface, index(sampling_background));
    bench.meter.time([&] { gfx::draw_sprite(coarse, bench.specimens.coarse, pose); });
    gfx::blit_magnified(bench.canvas(inside).surface, coarse.surface, 0, 0, factor);

    const glm::ivec2 pixel = glm::clamp(glm::ivec2(bench.within(inside, bench.knobs.hand)) / factor, {0, 0},
                                        glm::ivec2(area.width, area.height) / factor - 1);
    const ui::Painter& painter = bench.painter;
    const ui::Box marked{painter.units(area.x + pixel.x * factor), painter.units(area.y + pixel.y * factor),
                         painter.units(factor), painter.units(factor)};
    const float line = painter.units(std::max(1, painter.pixels(1)));
    painter.frame(marked.inset(-line, -line), Colour::ink);
    painter.frame(marked.inset(-2 * line, -2 * line), Colour::seat_two);
    painter.frame(marked.inset(-3 * line, -3 * line), Colour::ink);
    return {gfx::footprint(bench.specimens.coarse, pose, pixel.x, pixel.y),
            coarse.surface.at(pixel.x, pixel.y)};
}

/// A pixel of the coarse subject as it would be drawn alone in `quality`.
gfx::Rgb sprite_pixel(const Bench& bench, glm::ivec2 at, gfx::Quality quality) {
    const gfx::Image& image = bench.specimens.coarse_image;
    const gfx::Rgba pixel =
        gfx::Rect{0, 0, image.width, image.height}.contains(at.x, at.y) ? image.at(at.x, at.y) : gfx::Rgba{};
    const float mask = static_cast<float>(pixel.a) / 255;
    return gfx::mix(rgb(sampling_background), {pixel.r, pixel.g, pixel.b},
                    quality == gfx::Quality::nearest ? std::round(mask) : mask);
}

/// The four by four sprite pixels round the sample, with the ideal pixel laid over them.
void draw_neighbourhood(const Bench& bench, const gfx::Footprint& footprint, gfx::Quality quality) {
    const ui::Painter& painter = bench.painter;
    const ui::Box inside = bench.captioned(bench.columns(0.39F, 0.76F), "Sprite pixels");
    painter.fill(inside, Colour::ink);
    const float cell = std::min(inside.width, inside.height) / 4;
    const glm::vec2 origin = inside.centre() - cell * (glm::vec2(footprint.top_left) + 1.0F);
    const auto square_at = [&](glm::vec2 centre) {
        return ui::centred_box(origin + centre * cell, cell, cell);
    };
    for (int at = 0; at < 16; ++at) {
        const glm::ivec2 pixel = footprint.top_left + glm::ivec2(at % 4, at / 4) - 1;
        painter.fill(square_at(glm::vec2(pixel) + 0.5F).inset(1, 1), sprite_pixel(bench, pixel, quality));
    }
    const bool filtered = quality == gfx::Quality::filtered;
    const ui::Box taken = square_at(filtered ? footprint.point : glm::floor(footprint.point) + 0.5F);
    for (const float inset : {-2.0F, 2.0F}) painter.frame(taken.inset(inset, inset), Colour::ink);
    for (const float inset : {-1.0F, 0.0F, 1.0F}) painter.frame(taken.inset(inset, inset), Colour::seat_two);
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec2 outward = glm::vec2(corner % 2, corner / 2) * 2.0F - 1.0F;
        painter.text(Label("%c", 'A' + corner), inside.centre() + outward * (cell - 11),
                     {.align = ui::Align::centre, .edge = ui::Edge::outline});
    }
    const glm::vec2 centre = (origin + footprint.point * cell) * painter.scale();
    gfx::draw_disc(painter.canvas(), centre, 5 * painter.scale(), {rgb(Colour::ink)});
    gfx::draw_disc(painter.canvas(), centre, 3 * painter.scale(), {rgb(Colour::seat_two)});
}

void draw_weights(const Bench& bench, const Sample& sample, gfx::Quality quality) {
    const ui::Painter& painter = bench.painter;
    const ui::Box inside = bench.captioned(bench.columns(0.76F, 1), "Weights");
    painter.fill(inside, Colour::ink);
    const float step = (inside.height - 12) / 5;
    const auto draw_row = [&](int row, std::string_view name, gfx::Rgb colour, std::string_view weight) {
        const float y = inside.y + 6 + step * (static_cast<float>(row) + 0.5F);
        const ui::Box swatch = ui::centred_box({inside.x + 46, y}, 28, 28);
        painter.text(name, {inside.x + 18, y}, {.colour = Colour::silver, .align = ui::Align::centre});
        painter.fill(swatch, colour);
        painter.frame(swatch, Colour::slate);
        painter.text(weight, {inside.x + 68, y}, {.colour = row == 4 ? Colour::gold : Colour::white});
    };
    const gfx::Footprint& footprint = sample.footprint;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 pixel = footprint.top_left + glm::ivec2(corner % 2, corner / 2);
        const float under_centre = pixel == glm::ivec2(glm::floor(footprint.point)) ? 1.0F : 0.0F;
        const float weight = quality == gfx::Quality::filtered ? footprint.weights[corner] : under_centre;
        draw_row(corner, Label("%c", 'A' + corner), sprite_pixel(bench, pixel, quality),
                 Label("× %.2f", weight));
    }
    painter.fill({inside.x + 8, inside.y + 6 + step * 4, inside.width - 16, 1}, Colour::slate);
    draw_row(4, "=", bench.specimens.colours.palette()[sample.result], Label("#%d", sample.result));
}

void draw_sampling_page(const Bench& bench, gfx::Quality quality) {
    const Sample sample = draw_magnified_sprite(bench, quality);
    draw_neighbourhood(bench, sample.footprint, quality);
    draw_weights(bench, sample, quality);
}

}  // namespace

void draw_rotation_page(const Bench& bench) {
    const Specimens& specimens = bench.specimens;
    const glm::vec2 pull = bench.knobs.hand - reach_on(pages.front(), bench.stage).centre();
    const float angle = std::atan2(pull.x, 0 - pull.y);
    const float zoom = std::exp2(2 * bench.knobs.dial);
    const ui::Box inside = bench.captioned(bench.columns(0, 0.4F),
                                           Label("%.0f°   × %.2f", angle * 180 / std::numbers::pi, zoom));
    const gfx::Canvas canvas = bench.canvas(inside);
    draw_lawn(canvas);
    bench.meter.time(
        [&] { gfx::draw_sprite(canvas, specimens.large, gfx::turned(middle_of(canvas), angle, zoom)); });
    bench.draw_hand();

    const auto pose = [&](const gfx::Canvas& stage) { return gfx::turned(middle_of(stage), angle, zoom); };
    draw_rotation_stage(bench, bench.columns(0.4F, 0.6F), "1 Forward", [&](const gfx::Canvas& stage) {
        gfx::draw_sprite_forward(stage.surface, specimens.small, pose(stage));
    });
    draw_rotation_stage(bench, bench.columns(0.6F, 0.8F), "2 Inverse", [&](const gfx::Canvas& stage) {
        gfx::draw_sprite(stage.with(gfx::Quality::nearest), specimens.small, pose(stage));
    });
    draw_rotation_stage(bench, bench.columns(0.8F, 1), "3 Filtered", [&](const gfx::Canvas& stage) {
        gfx::draw_sprite(stage.with(gfx::Quality::filtered), specimens.small, pose(stage));
    });
}

void draw_nearest_page(const Bench& bench) {
    draw_sampling_page(bench, gfx::Quality::nearest);
}

void draw_filtered_page(const Bench& bench) {
    draw_sampling_page(bench, gfx::Quality::filtered);
}

}  // namespace rotofoot::screens::lab
