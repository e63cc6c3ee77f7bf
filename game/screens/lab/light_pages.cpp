#include <cmath>
#include <numbers>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/screens/lab/pages.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Colour;

void draw_sun(const gfx::Canvas& canvas, glm::vec2 centre, float scale) {
    for (const auto& [colour, swell] : {std::pair{Colour::bronze, 2.0F}, {Colour::cream, 0.0F}}) {
        gfx::draw_disc(canvas, centre, (7 + swell / 2) * scale, {rgb(colour)});
        for (int ray = 0; ray < 8; ++ray) {
            const glm::vec2 out =
                gfx::direction_of(static_cast<float>(ray) * std::numbers::pi_v<float> / 4) * scale;
            gfx::draw_line(canvas, centre + out * 11.0F, centre + out * 15.0F, (2 + swell) * scale,
                           {rgb(colour)});
        }
    }
}

void draw_shadow_page(const Bench& bench, gfx::Quality kind) {
    Specimens& specimens = bench.specimens;
    const float scale = bench.painter.scale();
    const float attenuation = 4 * std::exp2(-1.5F * bench.knobs.dial);
    const auto draw_alone = [&](float top, std::string_view caption, float divisor) {
        ui::Box box = bench.columns(0, 0.22F);
        box = {box.x, box.y + (box.height + 6) * top, box.width, (box.height - 6) / 2};
        const gfx::Canvas canvas = bench.canvas(bench.captioned(box, caption));
        gfx::fill(canvas.surface, index(Colour::white));
        specimens.shadows.add(specimens.small_masked.indexed(), {middle_of(canvas)}, kind);
        specimens.shadows.cast(canvas, gfx::shadow_depth(divisor));
    };
    draw_alone(0, kind == gfx::Quality::nearest ? "Silhouette" : "Grey mask", 1);
    draw_alone(0.5F, Label("÷ %.1f", attenuation), attenuation);

    const ui::Box inside = bench.captioned(bench.columns(0.22F, 1), "Subtracted from the ground");
    const gfx::Canvas canvas = bench.canvas(inside);
    const glm::vec2 light = bench.within(inside, bench.knobs.hand);
    const std::array<gfx::Pose, 2> poses{
        gfx::turned(middle_of(canvas) - glm::vec2(38, 8) * scale, -0.2F, 0.8F),
        gfx::turned(middle_of(canvas) + glm::vec2(38, 8) * scale, 0.2F, 0.8F)};
    draw_lawn(canvas);
    bench.meter.time([&] {
        for (gfx::Pose pose : poses) {
            pose.position += (middle_of(canvas) - light) * 0.6F;
            specimens.shadows.add(specimens.large_masked.indexed(), pose, kind);
        }
        specimens.shadows.cast(canvas, gfx::shadow_depth(attenuation));
    });
    for (const gfx::Pose& pose : poses) gfx::draw_sprite(canvas, specimens.large_masked, pose);
    draw_sun(canvas, light, scale);
}

enum class PaletteEffect : std::uint8_t { cycle, fade, flash, kits };
constexpr std::array<std::string_view, 4> palette_effect_names{"Colour cycling", "Fade", "Flash", "Kits"};

gfx::Palette with_effect(const gfx::Palette& palette, PaletteEffect effect, const Knobs& knobs) {
    const float strength = 0.55F + 0.3F * knobs.dial;
    switch (effect) {
        // Slow enough that no pixel brightens more than twice a second.
        case PaletteEffect::cycle:
            return gfx::cycled(palette, cycled_ramp, static_cast<int>(knobs.seconds * 24 * strength));
        case PaletteEffect::fade:
            return gfx::faded(palette, {}, strength * (0.5F - std::cos(knobs.seconds * 2) / 2));
        case PaletteEffect::flash:
            return gfx::faded(palette, rgb(Colour::white),
                              strength * std::exp(-4 * std::fmod(knobs.seconds, 2.0F)));
        case PaletteEffect::kits: break;
    }
    return palette;
}

gfx::Remap second_kit() {
    gfx::Remap remap = gfx::identity_remap();
    for (int shade = 0; shade < kit_ramps[0].count; ++shade) {
        remap[kit_ramps[0].first + shade] = static_cast<std::uint8_t>(kit_ramps[1].first + shade);
    }
    return remap;
}

void draw_kits(const Bench& bench, const gfx::Canvas& canvas) {
    const Specimens& specimens = bench.specimens;
    const glm::vec2 apart{88 * bench.painter.scale(), 0};
    draw_lawn(canvas);
    gfx::draw_sprite(canvas, specimens.kit, {gfx::identity_remap(), specimens.colours},
                     {middle_of(canvas) - apart});
    bench.meter.time([&] {
        gfx::draw_sprite(canvas, specimens.kit, {second_kit(), specimens.colours},
                         {middle_of(canvas) + apart});
    });
}

void draw_spiral(const Bench& bench, const gfx::Canvas& canvas) {
    const gfx::Framebuffer& rays = bench.specimens.rays;
    const auto [width, height] = canvas.surface.size();
    const int factor = std::max(width, height) / rays.width() + 1;
    gfx::blit_magnified(canvas.surface, rays, (width - rays.width() * factor) / 2,
                        (height - rays.height() * factor) / 2, factor);
    gfx::draw_sprite(canvas, bench.specimens.large, {middle_of(canvas)});
}

}  // namespace

void draw_hard_shadow_page(const Bench& bench) {
    draw_shadow_page(bench, gfx::Quality::nearest);
}

void draw_soft_shadow_page(const Bench& bench) {
    draw_shadow_page(bench, gfx::Quality::filtered);
}

void draw_palette_page(const Bench& bench) {
    const ui::Painter& painter = bench.painter;
    const int variant = bench.knobs.variant % static_cast<int>(palette_effect_names.size());
    const auto effect = static_cast<PaletteEffect>(variant);
    const gfx::Canvas canvas =
        bench.canvas(bench.captioned(bench.columns(0, 0.6F), palette_effect_names[variant]));
    if (effect == PaletteEffect::kits) {
        draw_kits(bench, canvas);
    } else {
        draw_spiral(bench, canvas);
        bench.meter.time([&] { bench.shown = with_effect(bench.shown, effect, bench.knobs); });
    }

    const ui::Box column = bench.columns(0.6F, 1);
    const ui::Box grid = bench.captioned(column, "");
    const auto cell = [&](int entry) {
        const glm::vec2 place(entry % 16, entry / 16);
        return ui::Box{grid.x + grid.width * place.x / 16, grid.y + grid.height * place.y / 16,
                       grid.width / 16, grid.height / 16};
    };
    const gfx::Surface frame = painter.canvas().surface;
    for (int entry = 0; entry < gfx::whole_palette.count; ++entry) {
        gfx::fill(frame, painter.pixels(cell(entry)), static_cast<std::uint8_t>(entry));
    }
    const int pointed = frame.at(painter.pixels(bench.knobs.hand.x), painter.pixels(bench.knobs.hand.y));
    const gfx::Rgb colour = bench.shown[pointed];
    painter.frame(cell(pointed), Colour::ink);
    painter.frame(cell(pointed).inset(-1, -1), Colour::white);
    painter.text_in(Label("#%d = %d, %d, %d of 63", pointed, colour.r / 4, colour.g / 4, colour.b / 4),
                    {grid.x, grid.bottom(), grid.width, column.bottom() - grid.bottom()},
                    {.size = ui::TextSize::small, .align = ui::Align::centre});
    bench.draw_hand();
}

}  // namespace rotofoot::screens::lab
