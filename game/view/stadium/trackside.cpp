#include "game/ui/painter.hpp"
#include "game/view/chance.hpp"
#include "game/view/maths.hpp"
#include "game/view/outfits.hpp"
#include "game/view/stadium/colours.hpp"
#include "game/view/stadium/plan.hpp"
#include "game/view/stadium/stadium.hpp"

namespace rotofoot::view {
namespace {

gfx::Rect pixels_of(const Pen& pen, glm::vec2 low, glm::vec2 size) {
    const glm::ivec2 corner = glm::round(pen.lens(low));
    return {corner.x, corner.y, rounded(size.x * pen.lens.scale), rounded(size.y * pen.lens.scale)};
}

void paint_person(const Pen& pen, const Site& site, FanPose pose, const Outfit& outfit, glm::vec2 at,
                  glm::vec2 facing) {
    const int head = static_cast<int>(scramble(rounded(at.x * 7 + at.y * 3)) % fan_sheet.rows);
    pen.disc(at + 0.12F, 0.5F, {{}, 0.3F});
    draw_placed(pen.canvas, site.wardrobe.fans.at(static_cast<int>(pose), head).place(pen.lens, at, facing),
                dress(outfit, site.lighting, site.colours));
}

/// Substitutes on a bench, under a glass canopy that bears the team's name.
void paint_dugout(const Pen& pen, const Site& site, const replay::Side& side, float middle) {
    constexpr glm::vec2 size = plan::dugout_size;
    const glm::vec2 low{middle - size.x / 2, -boards_corner(site.fixture.pitch).y - plan::track - size.y};
    const auto part = [&](glm::vec2 from, glm::vec2 extent, gfx::Rgb colour, float opacity = 1) {
        draw_rect(pen.canvas, pixels_of(pen, low + from, extent), {site.lighting.lit(colour), opacity},
                  0.15F * pen.lens.scale);
    };
    part({-0.15F, -0.15F}, size + glm::vec2{0.3F, 0.15F}, {20, 24, 40});
    part({0, 0}, size, {46, 52, 72});
    for (int seat = 0; seat < 7; ++seat) {
        const float x = 0.7F + 1.1F * static_cast<float>(seat);
        part({x - 0.48F, 1.2F}, {0.96F, 1.15F}, seat_colour(site.fixture));
        Outfit outfit = player_outfit(side, seat + 3, seat == 6);
        if (seat == 0) outfit.shirt = outfit.shorts = outfit.trim = {44, 48, 66};  // The manager.
        if (seat != 4)
            paint_person(pen, site, seat % 3 == 0 ? FanPose::folded : FanPose::seated, outfit,
                         low + glm::vec2{x, 2.1F}, {0, 1});
    }
    part({0, 1}, {size.x, 0.5F}, {170, 214, 255}, 0.4F);
    for (const float x : {0.0F, size.x - 0.12F}) part({x, 0}, {0.12F, size.y}, roof_colour);
    part({0, 0}, {size.x, 1.15F}, roof_colour);
    const ui::Painter canopy(pen.canvas.view(pixels_of(pen, low, {size.x, 1.15F})), site.fonts);
    canopy.fill({0, 0, 7, 40}, side.kit.shirt);
    canopy.fill({canopy.screen().width - 7, 0, 8, 40}, side.kit.shirt);
    canopy.text_in(side.name, canopy.screen().inset(9, 0),
                   {.size = ui::TextSize::small, .colour = ui::Colour::panel, .align = ui::Align::centre});
}

void paint_press(const Pen& pen, const Site& site) {
    const glm::vec2 track = boards_corner(site.fixture.pitch) + (plan::track + plan::wall) / 2;
    int number = 0;
    for (const float side : {-1.0F, 1.0F}) {
        for (const float y : {-10.6F, -8.1F, -6.7F, -5.2F, 4.9F, 6.4F, 8.8F, 10.1F}) {
            const glm::vec2 at{side * (track.x + 0.1F), side * y};
            paint_person(pen, site, FanPose::photographer, bib_outfit(number++), at,
                         glm::normalize(glm::vec2{-side * 16, -at.y}));
        }
        for (const float share : {-0.85F, -0.55F, 0.55F, 0.85F}) {
            const glm::vec2 at{share * track.x, side * track.y};
            paint_person(pen, site, std::abs(share) > 0.6F ? FanPose::photographer : FanPose::folded,
                         bib_outfit(number++), at, {0, -side});
        }
    }
}

/// A bank of lamps on a mast at each corner of the roof.
void paint_floodlights(const Pen& pen, const Site& site) {
    const bool lit = site.fixture.time_of_day != replay::TimeOfDay::day;
    const gfx::Rgb steel = site.lighting.outdoors({60, 66, 90});
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const glm::vec2 outwards = glm::normalize(corner);
        const glm::vec2 across = quarter_turn(outwards);
        const glm::vec2 bank =
            corner * (boards_corner(site.fixture.pitch) - plan::corner_radius) + outwards * 14.5F;
        const glm::vec2 foot = bank + outwards * 6.5F;
        pen.disc(foot, 1, {steel});
        for (const float leg : {-1.6F, 0.0F, 1.6F}) pen.line(foot, bank + across * leg, 0.25F, {steel});
        pen.line(bank - across * 2.2F, bank + across * 2.2F, 2.2F, {steel});
        for (int halo = 0; site.lighting.floodlit() && halo < 5; ++halo) {
            pen.line(bank - across * 1.8F, bank + across * 1.8F, 2.4F + 0.9F * static_cast<float>(halo),
                     {roof_colour, 0.14F});
        }
        for (int lamp = 0; lamp < 12; ++lamp) {
            const glm::vec2 at = bank + across * (static_cast<float>(lamp % 6) - 2.5F) * 0.9F +
                                 outwards * (lamp < 6 ? -0.45F : 0.45F);
            pen.disc(at, 0.35F, {lit ? gfx::Rgb{255, 252, 226} : gfx::Rgb{178, 186, 207}});
        }
    }
}

}  // namespace

void paint_trackside(const Pen& pen, const Site& site) {
    paint_dugout(pen, site, site.fixture.sides[0], -plan::dugout_middle);
    paint_dugout(pen, site, site.fixture.sides[1], plan::dugout_middle);
    paint_press(pen, site);
    paint_floodlights(pen, site);
}

}  // namespace rotofoot::view
