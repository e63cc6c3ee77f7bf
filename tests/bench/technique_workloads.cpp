#include <memory>

#include "engine/gfx/ball.hpp"
#include "engine/gfx/blit.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"
#include "engine/gfx/shadow.hpp"
#include "engine/gfx/shapes.hpp"
#include "tests/bench/scene.hpp"
#include "tests/bench/workload.hpp"

namespace rotofoot::bench {
namespace {

/// Something to draw with for every technique. These rows time the technique alone, without expanding.
struct Props {
    Scene crowd = sprite_scene(32, 23, gfx::Quality::filtered);
    Scene flight = rotozoom_scene(gfx::Quality::filtered);
    gfx::ColourTable colours{gfx::fit_palette(flight.image)};
    gfx::Texture texture{flight.image, colours};
    gfx::Sprite sprite{crowd.image, colours};
    gfx::SpriteColours kit{colours.palette(), colours};
    gfx::Sphere sphere{300};
    gfx::ShadowLayer shadows{screen};
    gfx::Framebuffer glyph = gfx::to_mask(soft_disc(8));
    gfx::Framebuffer bitmap = gfx::to_indexed(plasma(1536), colours);
    gfx::MipLevels mip_levels = gfx::make_mip_levels(bitmap, colours, 3);
    gfx::Framebuffer frame = gfx::to_indexed(gfx::resize(flight.image, screen), colours);
    std::vector<float> bend = std::vector<float>(screen.height, 1.1F);
    Pixels pixels = Pixels(screen.width * screen.height);
    Pixels other_pixels = pixels;
};

using Technique = void (*)(Props&, const gfx::Canvas&, int frame);

void players(Props& props, const gfx::Canvas& canvas, int frame) {
    for (const Placement& place : props.crowd.placements[frame]) {
        gfx::draw_sprite(canvas, props.sprite.indexed(), props.kit, gfx::turned(place.centre, place.angle));
    }
}

void shadows(Props& props, const gfx::Canvas& canvas, int frame) {
    for (const Placement& place : props.crowd.placements[frame]) {
        props.shadows.add(props.sprite.indexed(), gfx::turned(place.centre, place.angle), canvas.quality);
    }
    props.shadows.cast(canvas, gfx::shadow_depth(6));
}

template <int diameter>
void ball(Props& props, const gfx::Canvas& canvas, int frame) {
    const gfx::Rotozoom& view = props.flight.views[frame];
    gfx::draw_ball(canvas, props.sphere, props.texture,
                   {{320.3F, 180.6F}, diameter, {view.centre / 256.0F, view.angle}});
}

void bent_rotozoom(Props& props, const gfx::Canvas& canvas, int frame) {
    gfx::rotozoom(canvas, props.texture, props.flight.views[frame], props.bend);
}

template <int percent>
void bitmap_rotozoom(Props& props, const gfx::Canvas& canvas, int frame) {
    gfx::rotozoom(canvas, props.bitmap, {{768, 768}, props.flight.views[frame].angle, percent / 100.0F}, 0,
                  props.mip_levels);
}

void cross_fade(Props& props, const gfx::Canvas& canvas, int /*frame*/) {
    gfx::cross_fade(canvas, props.bitmap, props.mip_levels[0], 0.4F);
}

void glyphs(Props& props, const gfx::Canvas& canvas, int frame) {
    for (int i = 0; i < 100; ++i)
        gfx::draw_mask(canvas, props.glyph, i % 50 * 9, frame * 20 + i / 50 * 10, {255, 255, 255});
}

void panel(Props& /*props*/, const gfx::Canvas& canvas, int frame) {
    gfx::draw_rect(canvas, {frame, frame, 160, 100}, {{0, 0, 40}, 0.6F}, 4);
}

void expand(Props& props, const gfx::Canvas& /*canvas*/, int /*frame*/) {
    gfx::expand(props.frame, props.colours.palette(), props.pixels.data(), screen.width * 4);
}

void plain_copy(Props& props, const gfx::Canvas& /*canvas*/, int /*frame*/) {
    std::ranges::copy(props.other_pixels, props.pixels.begin());
}

void palette_change(Props& props, const gfx::Canvas& /*canvas*/, int frame) {
    const gfx::Palette shown = gfx::faded(gfx::cycled(props.colours.palette(), {0, 16}, frame), {}, 0.3F);
    gfx::expand(props.frame.surface().view({0, 0, 1, 1}), shown, props.pixels.data(), 4);
}

void colour_table(Props& props, const gfx::Canvas& /*canvas*/, int /*frame*/) {
    props.colours = gfx::ColourTable(props.colours.palette());
}

}  // namespace

std::vector<Recipe> technique_workloads() {
    const auto props = std::make_shared<std::optional<Props>>();
    const auto workload = [props](Technique technique, gfx::Quality quality) {
        if (!*props) props->emplace(Props{});
        const auto draw = [props, technique, quality](int frame) {
            Props& held = **props;
            technique(held, {held.frame, held.colours, quality}, frame);
        };
        return Workload{.frames = 16, .contenders = {{engine_name, draw}}};
    };
    using Named = std::pair<const char*, Technique>;
    std::vector<Recipe> recipes;
    for (const Named& named : {Named{"23-players", players},
                               {"23-shadows", shadows},
                               {"ball14", ball<14>},
                               {"ball300", ball<300>},
                               {"bent-texture", bent_rotozoom},
                               {"bitmap-at-150%", bitmap_rotozoom<150>},
                               {"bitmap-at-30%", bitmap_rotozoom<30>}}) {
        add_in_both_qualities(recipes, named.first,
                              [=](gfx::Quality quality) { return workload(named.second, quality); });
    }
    for (const Named& named : {Named{"cross-fade", cross_fade},
                               {"100-glyphs", glyphs},
                               {"panel", panel},
                               {"palette-change", palette_change},
                               {"colour-table", colour_table},
                               {"expand", expand},
                               {"plain-copy", plain_copy}}) {
        recipes.push_back({named.first, [=] { return workload(named.second, gfx::Quality::filtered); }});
    }
    return recipes;
}

}  // namespace rotofoot::bench
