#include "game/view/stage.hpp"

#include <bit>

#include "game/ui/colours.hpp"
#include "game/view/outfits.hpp"
#include "game/view/scene_palette.hpp"
#include "game/view/scenery.hpp"

namespace rotofoot::view {
namespace {

void dress_everyone(Scenery& scenery, const Stage& stage) {
    const auto looks_of = [&](const Outfit& outfit, int hair_style) {
        const auto in_light = [&](float brightness) {
            return dress(outfit, scenery.lighting, stage.colours, brightness);
        };
        return Looks{{in_light(1), in_light(0.88F), in_light(0.76F)}, hair_style};
    };
    for (int team = 0; team < 2; ++team) {
        const replay::Side& side = stage.fixture.sides[team];
        for (int place = 0; place < sim::max_team_size; ++place) {
            scenery.outfield[team][place] =
                looks_of(player_outfit(side, place, false), hair_style_of(side, place));
        }
        scenery.keepers[team] = looks_of(player_outfit(side, 0, true), hair_style_of(side, 0));
    }
    scenery.referee = looks_of(referee_outfit(stage.fixture), 0);
    scenery.corner_flag = dress({.shirt = rgb(ui::Colour::gold), .trim = rgb(ui::Colour::red)},
                                scenery.lighting, stage.colours);
}

}  // namespace

Stage make_stage(const data::Assets& assets, const replay::Fixture& fixture, const ui::Fonts& fonts) {
    Stage stage{
        fixture, {fixture.pitch, fonts.screen()}, {}, std::make_shared<Scenery>(Scenery{Lighting(fixture)})};
    Scenery& scenery = *stage.scenery;
    const float pixels_per_metre = stage.framing.pixels_per_metre();

    // Whole pictures are decoded before the stadium is made, which keeps the peak of memory low.
    scenery.wardrobe = load_wardrobe(assets, pixels_per_metre);
    {
        const gfx::Image town = load_sheet(assets, town_sheet.file, town_sheet.size());
        stage.colours = scene_colours(fixture, town);
        scenery.stadium.town = paint_town(town, fixture, stage.colours);
    }
    const float largest_ball = 3.5F * shown_ball_radius * pixels_per_metre;
    const auto texture_side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(4 * largest_ball)));
    scenery.sphere = gfx::Sphere(1.5F * largest_ball, 0.68);
    scenery.leather = {load_picture(assets, "ball.png"), stage.colours,
                       std::min(texture_side, gfx::Texture::max_side)};

    dress_everyone(scenery, stage);
    build_stadium(scenery.stadium, {assets, fixture, fonts, stage.colours, scenery.lighting, scenery.wardrobe,
                                    pixels_per_metre});

    const gfx::Size screen = fonts.screen();
    scenery.shadows = gfx::ShadowLayer(screen);
    scenery.spare_band = gfx::Framebuffer({screen.width, spare_rows});
    scenery.magnified = gfx::Framebuffer({screen.width / 4, screen.height / 4});
    return stage;
}

}  // namespace rotofoot::view
