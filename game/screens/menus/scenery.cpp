#include "game/screens/menus/scenery.hpp"

#include "engine/gfx/shapes.hpp"
#include "game/screens/backdrop.hpp"
#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {

struct MenuScenery {
    gfx::Size screen;
    gfx::ColourTable colours;
    gfx::Texture emblem;
    gfx::Sprite logo;
    gfx::Sprite trophy;
};

namespace {

constexpr float logo_width = 360;
constexpr float trophy_width = 130;

/// The backdrop's palette ends in a coarse spread of hues, which the teams' real colours replace.
gfx::Palette palette_with_kits(std::span<const data::Team> teams) {
    gfx::Palette palette = backdrop_palette();
    int entry = backdrop_spare_range.first + backdrop_spare_range.count;
    for (const auto part : {&replay::Kit::shirt, &replay::Kit::trim, &replay::Kit::shorts}) {
        for (const data::Team& team : teams) {
            for (const replay::Kit& kit : {team.home, team.away}) {
                if (entry > backdrop_spare_range.first) palette.set(--entry, kit.*part);
            }
        }
    }
    return palette;
}

MenuScenery make_scenery(const Session& session) {
    const float scale = ui::layout_scale(session.fonts.screen());
    MenuScenery scenery{session.fonts.screen(), gfx::ColourTable(palette_with_kits(session.teams))};
    scenery.emblem = quiet_emblem(session.assets, scenery.colours);
    scenery.logo = load_sprite(session.assets, "logo.png", logo_width * scale, scenery.colours);
    scenery.trophy = load_sprite(session.assets, "trophy.png", trophy_width * scale, scenery.colours);
    return scenery;
}

}  // namespace

Drawn draw_menu_scenery(Session& session, gfx::Surface frame) {
    if (!session.scenery || session.scenery->screen != frame.size()) {
        session.scenery = std::make_shared<MenuScenery>(make_scenery(session));
    }
    const MenuScenery& scenery = *session.scenery;
    gfx::rotozoom({frame, scenery.colours, session.settings.quality}, scenery.emblem,
                  drifting_view(session.menu_seconds, ui::layout_scale(frame.size())));
    return {scenery.colours, scenery.colours.palette()};
}

void draw_menu_logo(const Session& session, const ui::Painter& page) {
    draw_upright(page.canvas(), session.scenery->logo, glm::vec2{320, 52} * page.scale());
}

void draw_trophy(const Session& session, const ui::Painter& page, glm::vec2 centre, float zoom) {
    gfx::draw_sprite(page.canvas(), session.scenery->trophy, gfx::turned(centre * page.scale(), 0, zoom));
}

void draw_swatch(const ui::Painter& page, const replay::Kit& kit, ui::Box box) {
    page.fill(box.inset(-1, -1), ui::Colour::slate);
    page.fill(box, kit.shirt);
    page.fill(ui::centred_box(box.centre(), box.width, 3), kit.trim);
}

void draw_kit(const ui::Painter& page, const replay::Kit& kit, glm::vec2 centre, float size) {
    const float scale = page.scale() * size;
    const auto at = [&](float x, float y) { return centre * page.scale() + glm::vec2{x, y} * scale; };
    // Once larger and dark, for an outline, and then in colour.
    for (const float rim : {2.0F, 0.0F}) {
        const auto paint = [&](gfx::Rgb colour) {
            return gfx::Paint{rim > 0 ? rgb(ui::Colour::ink) : colour};
        };
        const auto patch = [&](ui::Box box, gfx::Rgb colour, float radius) {
            const ui::Box placed{centre.x + box.x * size, centre.y + box.y * size, box.width * size,
                                 box.height * size};
            gfx::draw_rect(page.canvas(), page.pixels(placed.inset(-rim, -rim)), paint(colour),
                           radius * scale);
        };
        const auto stroke = [&](glm::vec2 from, glm::vec2 to, float width, gfx::Rgb colour) {
            gfx::draw_line(page.canvas(), from, to, width * scale + 2 * rim * page.scale(), paint(colour));
        };
        for (const float side : {-1.0F, 1.0F}) {
            patch({side * 12 - 5, 32, 10, 28}, kit.socks, 2);
            patch({side * 12 - 5, 35, 10, 3}, kit.trim, 0);
            stroke(at(side * 12, 59), at(side * 20, 61), 7, rgb(ui::Colour::slate));
            patch({side * 11.5F - 10.5F, 0, 21, 24}, kit.shorts, 2);
            stroke(at(side * 20, -47), at(side * 34, -31), 17, kit.trim);
            stroke(at(side * 17, -49), at(side * 31, -34), 18, kit.shirt);
        }
        patch({-21, -2, 42, 14}, kit.shorts, 0);
        patch({-22, -58, 44, 59}, kit.shirt, 3);
        patch({-22, -33, 44, 7}, kit.trim, 0);
        for (const float side : {-1.0F, 1.0F}) stroke(at(side * 8, -57), at(0, -48), 3.5F, kit.trim);
    }
}

}  // namespace rotofoot::screens
