#include <glm/common.hpp>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/rotozoom.hpp"
#include "game/screens/lab/pages.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Colour;

constexpr gfx::Size ingredient_size{Cutout::side + 4, Cutout::side + 4};

/// One of the three things that go into the result. `draw` is given a canvas and where the sprite belongs.
template <typename Draw>
void draw_ingredient(const Bench& bench, int place, std::string_view caption, Draw draw) {
    const float left = static_cast<float>(place) * 0.2F;
    ui::Box box = bench.columns(left, left + 0.2F);
    box.height = box.width + bench.painter.cap_height(ui::TextSize::small) + 9;
    const gfx::Surface target = bench.canvas(bench.captioned(box, caption)).surface;
    const int factor = std::max(1, target.width / ingredient_size.width);
    const gfx::Canvas coarse = bench.scratch({target.width / factor + 1, target.height / factor + 1});
    const gfx::Size sprite = bench.specimens.cutout.mask.size();
    gfx::fill(coarse.surface, index(Colour::black));
    draw(coarse, (coarse.surface.width - sprite.width) / 2, (coarse.surface.height - sprite.height) / 2);
    gfx::blit_magnified(target, coarse.surface, 0, 0, factor);
}

void draw_mask_ingredient(const Bench& bench, gfx::ConstSurface mask) {
    draw_ingredient(bench, 1, "+ Mask", [&](const gfx::Canvas& canvas, int x, int y) {
        gfx::draw_mask(canvas, mask, x, y, rgb(Colour::white));
    });
}

/// All but the middle ingredient, which differs from page to page. `copy` puts the sprite on a canvas.
template <typename Copy>
void draw_recipe(const Bench& bench, gfx::ConstSurface sprite, std::string_view rule, Copy copy) {
    draw_ingredient(bench, 0, "Sprite", [&](const gfx::Canvas& canvas, int x, int y) {
        gfx::blit(canvas.surface, sprite, x, y);
    });
    draw_ingredient(bench, 2, "+ Ground", [](const gfx::Canvas& canvas, int, int) { draw_lawn(canvas); });

    const ui::Painter& painter = bench.painter;
    ui::Box card = bench.columns(0, 0.6F);
    const float above = bench.columns(0, 0.2F).width + painter.cap_height(ui::TextSize::small) + 15;
    card = {card.x, card.y + above, card.width, card.height - above};
    painter.fill(card, Colour::ink);
    const float lines = painter.paragraph_height(rule, card.width - 24);
    painter.paragraph(rule, ui::centred_box(card.centre(), card.width - 24, lines),
                      {.colour = Colour::sky, .align = ui::Align::centre});

    const ui::Box inside = bench.captioned(bench.columns(0.6F, 1), "= Result");
    const gfx::Surface target = bench.canvas(inside).surface;
    const int factor =
        std::max((target.width + 38) / 76, target.height / bench.specimens.scratch.height() + 1);
    const gfx::Canvas coarse = bench.scratch({target.width / factor + 1, target.height / factor + 1});
    const glm::vec2 centre = glm::mix(
        middle_of(coarse), bench.within(inside, bench.knobs.hand) / static_cast<float>(factor), 0.4F);
    draw_lawn(coarse);
    bench.meter.time([&] {
        copy(coarse, static_cast<int>(centre.x) - sprite.width / 2,
             static_cast<int>(centre.y) - sprite.height / 2);
    });
    gfx::blit_magnified(target, coarse.surface, 0, 0, factor);
}

}  // namespace

void draw_colour_key_page(const Bench& bench) {
    const Cutout& cutout = bench.specimens.cutout;
    draw_ingredient(bench, 1, "− Key",
                    [&](const gfx::Canvas& canvas, int, int) { gfx::fill(canvas.surface, cutout.key); });
    draw_recipe(bench, cutout.keyed, "if sprite is not the key:\nresult = sprite",
                [&](const gfx::Canvas& canvas, int x, int y) {
                    gfx::blit_keyed(canvas.surface, cutout.keyed, x, y, cutout.key);
                });
}

void draw_one_bit_mask_page(const Bench& bench) {
    const Cutout& cutout = bench.specimens.cutout;
    draw_mask_ingredient(bench, cutout.one_bit_mask);
    draw_recipe(bench, cutout.indices, "if the mask is set:\nresult = sprite",
                [&](const gfx::Canvas& canvas, int x, int y) {
                    gfx::blit_masked(canvas.surface, cutout.indices, cutout.one_bit_mask, x, y);
                });
}

void draw_grey_mask_page(const Bench& bench) {
    const Cutout& cutout = bench.specimens.cutout;
    const float opacity = 1 - std::abs(bench.knobs.dial);
    draw_mask_ingredient(bench, cutout.mask);
    draw_recipe(bench, cutout.indices,
                Label("m = mask × %.2f\nresult = sprite × m + ground × (1 − m)", opacity),
                [&](const gfx::Canvas& canvas, int x, int y) {
                    gfx::blit_blended(canvas, cutout.indices, cutout.mask, x, y, opacity);
                });
}

void draw_cross_fade_page(const Bench& bench) {
    const float amount = std::clamp(
        (bench.knobs.hand.x - bench.stage.centre().x) / bench.stage.width * 1.5F + 0.5F, 0.0F, 1.0F);
    const std::array<Label, 3> captions{Label("× %.2f", 1 - amount), Label("%s", "The sum"),
                                        Label("× %.2f", amount)};
    std::array<gfx::Rect, 3> areas;
    for (int at = 0; at < 3; ++at) {
        ui::Box box = bench.columns(static_cast<float>(at) / 3, static_cast<float>(at + 1) / 3);
        box.height -= 14;
        areas[at] = bench.painter.pixels(bench.captioned(box, captions[at]));
    }
    // Rounding must not leave the three pictures with different widths.
    const int width = std::ranges::min(areas, {}, &gfx::Rect::width).width;
    const auto picture = [&](int at) {
        return bench.painter.canvas().view({areas[at].x, areas[at].y, width, areas[at].height});
    };
    const gfx::Canvas from = picture(0);
    const gfx::Canvas to = picture(2);
    draw_lawn(from);
    gfx::draw_sprite(from, bench.specimens.large, {middle_of(from)});
    gfx::rotozoom(to, bench.specimens.tile,
                  {{128, 128}, bench.knobs.seconds * 0.2F, bench.painter.scale() * 0.7F});
    bench.meter.time([&] { gfx::cross_fade(picture(1), from.surface, to.surface, amount); });
    bench.painter.bar(
        {bench.stage.x + bench.stage.width / 6, bench.stage.bottom() - 7, bench.stage.width * 2 / 3, 6},
        amount);
}

}  // namespace rotofoot::screens::lab
