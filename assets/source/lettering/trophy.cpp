#include <algorithm>

#include "assets/source/lettering/airbrush.hpp"
#include "assets/source/lettering/pictures.hpp"

namespace rotofoot::lettering {
namespace {

constexpr gfx::Size trophy_size{300, 390};
constexpr float outline = 3;

/// The radius of the turned body at depth `y` below the top of the picture.
float body_radius(float y) {
    const auto bead = [&](float middle, float half, float radius) {
        const float off = (y - middle) / half;
        return std::abs(off) < 1 ? radius - half + half * std::sqrt(1 - off * off) : 0;
    };
    const float down = (y - 84) / 146;
    const float bowl = down >= 0 && down < 1 ? 78 * std::pow(1 - std::pow(down, 2.7F), 0.62F) : 0;
    const float stalk = y > 200 && y < 312 ? 11 + 46 * std::pow(std::max(y - 252, 0.0F) / 60, 3.2F) : 0;
    return std::max({bowl, stalk, bead(84, 8, 88), bead(232, 5, 27), bead(250, 10, 22), bead(313, 6, 64)});
}

/// What a polished surface that faces `across` (-1 to 1) and `up` reflects of a studio's lamps.
float reflection(float across, float up) {
    const auto lamp = [&](float at, float width) { return std::exp(-std::pow((across - at) / width, 2.0F)); };
    return 0.36F + 0.62F * lamp(-0.48F, 0.2F) + 0.22F * lamp(-0.05F, 0.3F) - 0.2F * lamp(0.5F, 0.22F) +
           0.36F * lamp(0.84F, 0.1F) + 0.26F * up;
}

void lay_body(Ink& ink, vec2 p) {
    for (const float reach : {-outline, -2.0F, 0.0F, 2.0F, outline}) {
        const float radius = body_radius(p.y + reach);
        if (radius > 0) lay(ink, std::abs(p.x) - radius - outline + std::abs(reach) / 2, tint(Colour::ink));
    }
    const float radius = body_radius(p.y);
    if (radius == 0) return;
    const float flare = body_radius(p.y + 0.5F) - body_radius(p.y - 0.5F);
    const float light = reflection(p.x / radius, flare / std::hypot(flare, 1.0F));
    lay(ink, std::abs(p.x) - radius, gold(light));
    const float band = std::abs(p.y - 108) - 6;
    lay(ink, std::max(band, std::abs(p.x) - radius), navy(light + 0.15F));
    const vec2 on_bowl{p.x, p.y - 160};
    lay(ink, star(on_bowl - 1.5F, 32) - 1, gold(0.05F));
    lay(ink, star(on_bowl, 32), gold(0.86F - (on_bowl.x + on_bowl.y) / 150));
}

void lay_handle(Ink& ink, vec2 p) {
    const vec2 from_ear = turn({std::abs(p.x) - 84, p.y - 140}, -0.5F) / vec2(0.72F, 1);
    const float across = (glm::length(from_ear) - 56) * 0.85F;
    const float thick = 8 - (p.y - 140) / 26;
    lay(ink, std::abs(across) - thick - outline, tint(Colour::ink));
    lay(ink, std::abs(across) - thick, gold(reflection(across / thick * (p.x < 0 ? -1.0F : 1.0F), 0.4F)));
}

void lay_ribbon(Ink& ink, vec2 p, float phase) {
    const float fall = p.y - 150;
    const float wave = fall / 22 + phase;
    const float across = std::abs(p.x) - 120 - 7 * std::sin(wave) * std::min(fall / 50, 1.0F);
    const float distance = std::max({std::abs(across) - 9, -fall, fall - 128 - std::abs(across) * 1.4F});
    lay(ink, distance - outline, tint(Colour::ink));
    lay(ink, distance, crimson(0.78F + 0.3F * std::cos(wave)));
    lay(ink, std::max(distance, std::abs(across) - 2), tint(Colour::mist));
}

void lay_plinth(Ink& ink, vec2 p) {
    const float block = rounded_box(p, {-72, 318}, {72, 376}, 3);
    const float foot = rounded_box(p, {-86, 370}, {86, 386}, 4);
    lay(ink, std::min(block, foot) - outline, tint(Colour::ink));
    lay(ink, block, navy(reflection(p.x / 72, 0) * 0.85F));
    lay(ink, foot, navy(reflection(p.x / 86, (376 - p.y) / 6)));
    lay(ink, rounded_box(p, {-42, 333}, {42, 359}, 3), gold(reflection(p.x / 72, 0.7F)));
    for (const float x : {-24.0F, 0.0F, 24.0F}) lay(ink, star(p - vec2(x, 347), 9), tint(Colour::bronze));
}

}  // namespace

gfx::Image paint_trophy() {
    return airbrush(trophy_size, 3, [](vec2 point) {
        const vec2 p{point.x - trophy_size.width / 2.0F, point.y};
        Ink ink{0};
        const vec2 from_ball = p - vec2(0, 58);
        lay(ink, glm::length(from_ball) - 52 - outline, tint(Colour::ink));
        if (glm::length(from_ball) < 53) lay(ink, glm::length(from_ball) - 52, football(from_ball / 52.0F));
        lay_ribbon(ink, p, p.x < 0 ? 0 : 1.2F);
        lay_handle(ink, p);
        lay_plinth(ink, p);
        lay_body(ink, p);
        return ink;
    });
}

}  // namespace rotofoot::lettering
