#include "game/screens/attract/logo.hpp"

#include <cmath>

#include "engine/gfx/shapes.hpp"
#include "game/screens/attract/timeline.hpp"
#include "game/screens/backdrop.hpp"
#include "game/ui/colours.hpp"
#include "game/ui/layout.hpp"

namespace rotofoot::screens::attract {
namespace {

constexpr float logo_width = 540;

gfx::Pose logo_pose(const Logo& logo, gfx::Size screen, float scale, float seconds) {
    const glm::vec2 middle = glm::vec2(screen.width, screen.height) * glm::vec2(0.5F, 0.42F);
    if (seconds >= darkest) return gfx::turned({middle.x, 38 * scale}, 0, 0.5F);
    const float sway = bend.presence(seconds, 2);
    const glm::vec2 bob{0, 5 * scale * sway * std::sin(seconds * 1.7F)};
    return gfx::turned(on_whole_pixels(logo.sprite, middle) + bob, 0.05F * sway * std::sin(seconds * 1.1F));
}

/// Dims the rows behind the logo, or the emblem would drown it.
void draw_dusk(const gfx::Canvas& canvas, float middle, float reach) {
    const Span rows{middle - reach, middle + reach};
    for (int y = std::max(0, static_cast<int>(rows.from)); y < static_cast<int>(rows.to); ++y) {
        const float depth = rows.presence(static_cast<float>(y), reach * 0.6F);
        gfx::draw_rect(canvas, {0, y, canvas.surface.width, 1}, {rgb(ui::Colour::black), dusk_depth * depth});
    }
}

/// A slanted streak crosses the logo now and then: the same sprite in brighter colours, in narrow strips.
void draw_gleam(const gfx::Canvas& canvas, const Logo& logo, const gfx::Pose& pose, float size,
                float seconds) {
    const float across = (std::fmod(seconds + 1.5F, 4.0F) - 0.7F) * logo_width * 0.9F;
    if (across > logo_width) return;
    const int strip = std::max(1, static_cast<int>(size));
    const auto reach = static_cast<int>(70 * size);
    for (int down = -reach; down < reach; down += strip) {
        const glm::ivec2 corner =
            pose.position + glm::vec2(across * size - static_cast<float>(down) * 0.45F, down);
        const gfx::Rect area =
            intersect({corner.x, corner.y, static_cast<int>(26 * size), strip}, canvas.surface.bounds());
        gfx::Pose moved = pose;
        moved.position -= glm::vec2(area.x, area.y);
        gfx::draw_sprite(canvas.view(area), logo.sprite.indexed(), logo.gleam, moved);
    }
}

}  // namespace

Logo load_logo(const data::Assets& assets, const gfx::ColourTable& colours, float scale) {
    gfx::Palette lit = colours.palette();
    for (int entry = 0; entry < gfx::whole_palette.count; ++entry) {
        const gfx::Rgb colour = lit[entry];
        const float brightness = static_cast<float>(std::max(colour.g, colour.b)) / 255;
        lit.set(entry, gfx::mix(colour, rgb(ui::Colour::white), 0.8F * brightness * brightness));
    }
    return {load_sprite(assets, "logo.png", logo_width * scale, colours), {lit, colours}};
}

void draw_logo(const gfx::Canvas& canvas, const Logo& logo, gfx::ShadowLayer& shadows, float seconds) {
    const float scale = ui::layout_scale(canvas.surface.size());
    const gfx::Pose pose = logo_pose(logo, canvas.surface.size(), scale, seconds);
    const float size = scale * std::hypot(pose.x_axis.x, pose.x_axis.y);
    draw_dusk(canvas, pose.position.y, 112 * size);
    shadows.add(logo.sprite.indexed(), {pose.position + glm::vec2(7, 10) * size, pose.x_axis, pose.y_axis},
                canvas.quality);
    shadows.cast(canvas, gfx::shadow_depth(5));
    gfx::draw_sprite(canvas, logo.sprite, pose);
    draw_gleam(canvas, logo, pose, size, seconds);
}

}  // namespace rotofoot::screens::attract
