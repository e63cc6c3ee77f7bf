#include "game/view/lighting.hpp"

#include "engine/gfx/palette.hpp"
#include "engine/gfx/pose.hpp"
#include "game/view/maths.hpp"
#include "game/view/stadium/colours.hpp"
#include "game/view/stadium/plan.hpp"

namespace rotofoot::view {
namespace {

struct Daylight {
    glm::vec3 on_pitch, on_grass, outdoors;  // Factors on red, green and blue.
    glm::vec2 shadow;
    float in_shadow;  // The brightness of grass there.
};

// In the order of TimeOfDay.
constexpr std::array<Daylight, 3> daylights{{
    {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {0.35F, 0.28F}, 0.66F},
    {{1.04F, 0.95F, 0.85F}, {1.3F, 0.98F, 0.84F}, {0.98F, 0.76F, 0.62F}, {1.3F, 0.57F}, 0.66F},
    {{0.98F, 1, 1.03F}, {0.7F, 0.95F, 1.2F}, {0.24F, 0.28F, 0.48F}, {}, 0.84F},
}};

struct TurfColours {
    gfx::Rgb dark, plain, bright;
    std::array<gfx::Rgb, 3> worn;
};

// In the order of Turf.
constexpr std::array<TurfColours, 3> turf_colours{{
    {{8, 44, 34}, {60, 142, 54}, {126, 194, 72}, {{{98, 150, 54}, {142, 146, 72}, {160, 138, 86}}}},
    {{4, 34, 34}, {42, 120, 56}, {96, 172, 92}, {{{56, 116, 52}, {80, 110, 54}, {104, 104, 66}}}},
    {{28, 56, 84}, {132, 178, 164}, {196, 228, 216}, {{{172, 204, 202}, {202, 220, 232}, {228, 238, 250}}}},
}};

gfx::Rgb times(gfx::Rgb colour, glm::vec3 factor) {
    const glm::vec3 value = glm::clamp(glm::vec3(colour.r, colour.g, colour.b) * factor, 0.0F, 255.0F);
    return {static_cast<std::uint8_t>(value.r), static_cast<std::uint8_t>(value.g),
            static_cast<std::uint8_t>(value.b)};
}

/// Shade is lit by the sky, so it keeps more of its blue.
glm::vec3 shaded(float brightness) {
    return {brightness, brightness, brightness < 1 ? std::lerp(brightness, 1.0F, 0.2F) : brightness};
}

}  // namespace

Lighting::Lighting(const replay::Fixture& fixture)
    : time_(fixture.time_of_day), turf_(fixture.turf), boards_corner_(boards_corner(fixture.pitch)) {}

gfx::Rgb Lighting::lit(gfx::Rgb colour, float brightness) const {
    return times(colour, daylights[static_cast<int>(time_)].on_pitch * shaded(brightness));
}

gfx::Rgb Lighting::outdoors(gfx::Rgb colour) const {
    if (turf_ == sim::Turf::icy) colour = gfx::mix(colour, {226, 236, 250}, 0.4F);
    return times(colour, daylights[static_cast<int>(time_)].outdoors * (turf_ == sim::Turf::wet ? 0.82F : 1));
}

gfx::Rgb Lighting::town(gfx::Rgb colour) const {
    if (!floodlit()) return outdoors(colour);
    return gfx::mix(outdoors(colour), {255, 211, 110},
                    ease(152, 200, std::min({colour.r, colour.g, colour.b})));
}

gfx::Rgb Lighting::line_paint() const {
    return lit(turf_ == sim::Turf::icy ? gfx::Rgb{40, 97, 190} : white_paint);
}

gfx::Rgb Lighting::turf(float brightness, float wear) const {
    const TurfColours& colours = turf_colours[static_cast<int>(turf_)];
    const Daylight& daylight = daylights[static_cast<int>(time_)];
    const gfx::Rgb plain =
        times(colours.plain, turf_ == sim::Turf::icy ? daylight.on_pitch : daylight.on_grass);
    const gfx::Rgb grass = brightness < 1
                               ? gfx::mix(colours.dark, plain, std::max(0.0F, (brightness - 0.3F) / 0.7F))
                               : gfx::mix(plain, times(colours.bright, daylight.on_pitch * daylight.on_pitch),
                                          std::min((brightness - 1) / 0.45F, 1.0F));
    const int stage = std::min(static_cast<int>(wear * 3), 2);
    return gfx::mix(stage == 0 ? grass : lit(colours.worn[stage - 1], brightness),
                    lit(colours.worn[stage], brightness), wear * 3 - static_cast<float>(stage));
}

glm::vec2 Lighting::shadow(int light, glm::vec2 point) const {
    if (!floodlit()) return daylights[static_cast<int>(time_)].shadow;
    const glm::vec2 floodlight = boards_corner_ + plan::roof;
    const glm::vec2 away = point - floodlight * glm::vec2{light % 2 == 0 ? -1 : 1, light < 2 ? -1 : 1};
    return unit_or(away, {1, 0}) * (0.65F + 0.5F * glm::length(away) / glm::length(floodlight));
}

float Lighting::roof_shade(glm::vec2 point, float softness) const {
    if (floodlit()) return 0;
    const bool evening = time_ == replay::TimeOfDay::evening;
    const glm::vec2 towards_sun = point - shadow(0, point) * (evening ? 8.7F : 11.0F);
    const glm::vec2 scallop = glm::abs(
        glm::vec2{gfx::direction_of(0.42F * towards_sun.y).y, gfx::direction_of(0.42F * towards_sun.x).y});
    const glm::vec2 under =
        glm::abs(towards_sun) - boards_corner_ - (evening ? 0.2F : 1.0F) - scallop * (evening ? 1.3F : 0.5F);
    return ease(-softness, softness, std::max(under.x, under.y));
}

gfx::Rgb Lighting::shadow_depth() const {
    const gfx::Rgb sunny = turf(1);
    const gfx::Rgb shady = turf(daylights[static_cast<int>(time_)].in_shadow);
    const auto gap = [](int from, int to) { return static_cast<std::uint8_t>(std::max(from - to, 0)); };
    // Grass has little red to lose, but taking less red than green would turn shadows on bare earth pink.
    const std::uint8_t green = gap(sunny.g, shady.g);
    return {std::max(gap(sunny.r, shady.r), gap(green, green / 8)), green, gap(sunny.b, shady.b)};
}

}  // namespace rotofoot::view
