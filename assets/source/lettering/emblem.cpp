#include <string_view>

#include "assets/source/lettering/airbrush.hpp"
#include "assets/source/lettering/faces.hpp"
#include "assets/source/lettering/pictures.hpp"
#include "engine/gfx/blit.hpp"

namespace rotofoot::lettering {
namespace {

constexpr float tile = 256;
constexpr vec2 toward_light{-0.6F, -0.8F};

/// Half of the crest's ring, unrolled.
gfx::Framebuffer motto() {
    constexpr int cap_height = 40;
    gfx::Framebuffer strip({560, 72});
    int x = 0;
    for (const char32_t character : std::u32string_view(U"ROTOFOOT★")) {
        const gfx::Framebuffer glyph = stroke_glyph(character, cap_height);
        const int pitch = character == U'★' ? 144 : 52;
        gfx::blit(strip, glyph, x + (pitch - glyph.width()) / 2, 0);
        x += pitch;
    }
    return strip;
}

/// A ring of gold wire, lit from the top left.
void lay_wire(Ink& ink, vec2 p, float radius, float half_width) {
    const float across = glm::length(p) - radius;
    const float facing = glm::dot(glm::normalize(p), toward_light);
    const float sheen = std::cos(4 * std::atan2(p.y, p.x) + 2.5F);
    lay(ink, std::abs(across) - half_width - 0.9F, tint(Colour::ink));
    lay(ink, std::abs(across) - half_width,
        gold(0.6F + 0.32F * facing * across / half_width + 0.16F * sheen));
}

void lay_drop_shadow(Ink& ink, vec2 p, float radius, float blur) {
    lay(ink, (glm::length(p + toward_light * blur * 0.5F) - radius) / blur, tint(Colour::black), 0.55F);
}

void lay_ball(Ink& ink, vec2 p, float radius) {
    lay_drop_shadow(ink, p, radius + 2, radius / 5);
    lay(ink, glm::length(p) - radius - 1.2F, tint(Colour::ink));
    if (glm::length(p) < radius + 1) lay(ink, glm::length(p) - radius, football(p / radius));
}

void lay_sunburst(Ink& ink, vec2 p, float radius) {
    const float out = glm::length(p) / radius;
    const float ray = glm::smoothstep(-0.1F, 0.1F, std::sin(12 * std::atan2(p.y, p.x) + 5 * out));
    lay(ink, glm::length(p) - radius, steel(glm::mix(0.62F - 0.5F * out, 1.2F - 0.85F * out, ray)));
}

/// A lawn mown in diamonds, with chalk lines from crest to crest.
vec3 lawn(vec2 p) {
    const vec2 mown = glm::floor(vec2(p.x + p.y, p.x - p.y) / 32.0F);
    const float stripe = glm::mod(mown.x, 2.0F) + glm::mod(mown.y, 2.0F);
    const vec2 blade = glm::floor(p);
    const float grain = glm::fract(std::sin(glm::dot(blade, vec2(12.99F, 78.23F))) * 4375.85F);
    Ink ink(glm::mix(vec3(0.12F, 0.36F, 0.13F), vec3(0.25F, 0.58F, 0.22F), 0.4F * stripe + 0.14F * grain), 1);
    lay(ink, std::min(std::abs(p.x), std::abs(p.y)) - 1.5F, tint(Colour::mist));
    lay(ink, std::abs(glm::length(p) - 112) - 1.5F, tint(Colour::mist));
    return ink;
}

/// Each ray has two facets.
void lay_gold_star(Ink& ink, vec2 p, float radius) {
    const float angle = std::atan2(p.x, -p.y);
    const float from_ray = std::remainder(angle, 2 * pi / 5);
    const vec2 facet = turn({from_ray > 0 ? 1 : -1, -0.4F}, angle - from_ray);
    lay(ink, star(p, radius) - radius / 20, tint(Colour::ink));
    lay(ink, star(p, radius), gold(0.62F + 0.32F * glm::dot(facet, toward_light)));
}

void lay_medal(Ink& ink, vec2 p) {
    lay_drop_shadow(ink, p, 40, 8);
    lay(ink, glm::length(p) - 36, crimson(1.25F - glm::length(p) / 40));
    lay_wire(ink, p, 36, 2.6F);
    lay_gold_star(ink, p, 29);
}

float shield(vec2 p) {
    const float flank =
        p.y < -10 ? std::abs(p.x) - 140 : glm::length(vec2(std::abs(p.x) + 58, p.y + 10)) - 198;
    return std::max(flank, -104 - p.y);
}

void lay_crest(Ink& ink, vec2 p, gfx::ConstSurface lettering) {
    const float radius = glm::length(p);
    lay_drop_shadow(ink, p, 104, 9);
    lay(ink, radius - 99, navy(0.45F - 0.25F * std::abs(radius - 84) / 14));
    const float round = glm::fract(std::atan2(p.x, -p.y) / pi + 208.0F / 560);
    const int x = static_cast<int>(round * static_cast<float>(lettering.width));
    const int y = static_cast<int>((92.5F - radius) * 40 / 17 + 20);
    if (lettering.bounds().contains(x, y)) {
        lay(ink, -1, x > 416 ? gold(0.7F) : tint(Colour::white),
            static_cast<float>(lettering.at(x, y)) / 255);
    }
    lay_sunburst(ink, p, 68);
    lay_wire(ink, p, 99, 3);
    lay_wire(ink, p, 69, 2.2F);
    lay_ball(ink, p, 43);
}

}  // namespace

gfx::Image paint_emblem() {
    const gfx::Framebuffer lettering = motto();
    return airbrush({256, 256}, 4, [&](vec2 point) {
        const vec2 from_middle = point - tile / 2;
        Ink ink(lawn(from_middle), 1);
        lay_medal(ink, glm::mod(point + tile / 2, tile) - tile / 2);
        lay_crest(ink, from_middle, lettering);
        return ink;
    });
}

gfx::Image paint_shield() {
    return airbrush({320, 384}, 3, [](vec2 point) {
        const vec2 p = point - vec2(160, 196);
        const float edge = shield(p);
        const vec2 outward{shield(p + vec2(1, 0)) - edge, shield(p + vec2(0, 1)) - edge};
        const bool glint = std::abs(p.x + p.y + 120) < 18 || std::abs(p.x + p.y + 84) < 6;
        Ink ink{0};
        lay(ink, edge, steel(glint ? 0.9F : 0.42F), 0.56F);
        lay(ink, std::max(edge, std::abs(p.y - 16) - 35), tint(Colour::white));
        lay(ink, std::max(edge, std::abs(p.y - 16) - 27), crimson(0.9F - (p.y - 16) / 120));
        lay(ink, std::abs(edge + 6) - 13, tint(Colour::ink));
        lay(ink, std::abs(edge + 6) - 9, gold(0.64F + 0.04F * (edge + 6) * glm::dot(outward, toward_light)));
        lay_ball(ink, p - vec2(0, 16), 68);
        lay_gold_star(ink, p - vec2(0, -147), 42);
        for (const float x : {-88.0F, 88.0F}) lay_gold_star(ink, p - vec2(x, -138), 30);
        return ink;
    });
}

gfx::Image paint_icon() {
    return airbrush({128, 128}, 4, [](vec2 point) {
        const vec2 p = point - 64.0F;
        Ink ink{0};
        lay_sunburst(ink, p, 59);
        lay_wire(ink, p, 58.5F, 4);
        lay_ball(ink, p, 40);
        return ink;
    });
}

}  // namespace rotofoot::lettering
