#include <algorithm>

#include "assets/source/lettering/airbrush.hpp"
#include "assets/source/lettering/pictures.hpp"

namespace rotofoot::lettering {
namespace {

constexpr gfx::Size logo_size{1392, 324};
constexpr vec2 word_origin{22, 72};
constexpr float tall = 168;
constexpr float stem = 50;
constexpr float beam = 42;
constexpr float slant = 0.22F;
constexpr vec2 ball_centre{606, 158};
constexpr float ball_radius = 112;
constexpr vec2 depth{14, 26};

float letter_o(vec2 p) {
    return std::max(rounded_box(p, {0, 0}, {152, tall}, 50),
                    -rounded_box(p, {stem, beam}, {152 - stem, tall - beam}, 13));
}

float letter_t(vec2 p) {
    return std::min(rounded_box(p, {0, 0}, {146, beam}, 3), rounded_box(p, {48, 0}, {48 + stem, tall}, 3));
}

float letter_f(vec2 p) {
    return std::min({rounded_box(p, {0, 0}, {stem, tall}, 3), rounded_box(p, {0, 0}, {132, beam}, 3),
                     rounded_box(p, {0, 70}, {116, 68 + beam}, 3)});
}

float letter_r(vec2 p) {
    const float bowl = std::max(rounded_box(p, {-60, 0}, {150, 112}, 44), -p.x);
    const float leg = rounded_box({p.x - (p.y - 90) * 0.5F, p.y}, {60, 76}, {116, tall}, 3);
    return std::max(std::min({bowl, leg, rounded_box(p, {0, 0}, {stem, tall}, 3)}),
                    -std::max(rounded_box(p, {0, beam - 2}, {100, 74}, 12), stem - p.x));
}

/// Every letter but the O that the ball stands for.
float word(vec2 point) {
    vec2 p = point - word_origin;
    p.x -= (tall - p.y) * slant;
    const auto from = [&](float x) { return p - vec2(x, 0); };
    return std::min({letter_r(p), letter_o(from(166)), letter_t(from(322)), letter_f(from(686)),
                     letter_o(from(826)), letter_o(from(992)), letter_t(from(1148))});
}

/// Chrome shows a sky above a horizon and the ground below, and its bevels catch the light.
vec3 letter_face(vec2 point, float distance) {
    const float down = (point.y - word_origin.y) / tall;
    const float horizon = 0.54F + 0.022F * std::sin(point.x / 47) + 0.012F * std::sin(point.x / 19 + 1);
    const float sky = glm::mix(0.42F, 1.04F, down / horizon);
    const float ground =
        glm::mix(0.1F, 0.98F, std::pow(std::max(down - horizon, 0.0F) / (1 - horizon), 0.75F));
    const float flat = glm::mix(sky, ground, glm::smoothstep(-0.006F, 0.006F, down - horizon));
    const vec2 outward{word(point + vec2(0.5F, 0)) - word(point - vec2(0.5F, 0)),
                       word(point + vec2(0, 0.5F)) - word(point - vec2(0, 0.5F))};
    const float bevel = 0.66F + 0.46F * glm::dot(outward, vec2(-0.55F, -0.83F));
    const float light = glm::mix(flat, bevel, glm::smoothstep(-8.5F, -7.0F, distance));
    return point.x < ball_centre.x ? steel(light) : gold(light);
}

void lay_word(Ink& ink, vec2 point) {
    constexpr int slices = 20;
    const float face = word(point);
    if (face > 50) return;
    float body = face;
    for (int slice = 1; slice <= slices; ++slice) {
        body = std::min(body, word(point - depth * (static_cast<float>(slice) / slices)));
    }
    lay(ink, body - 13, tint(Colour::ink));
    for (int slice = slices; slice > 0; --slice) {
        const float back = static_cast<float>(slice) / slices;
        const vec2 at = point - depth * back;
        const float underside = glm::clamp(word(at + vec2(0, 1)) - word(at), 0.0F, 1.0F);
        lay(ink, word(at) - 5, crimson(1.05F - 0.45F * back - 0.3F * underside));
    }
    lay(ink, face - 5, tint(Colour::ink));
    lay(ink, face, letter_face(point, face));
}

/// One of the two arrows that turn round the ball.
void lay_arrow(Ink& ink, vec2 point, bool below) {
    constexpr float orbit = 131;
    const vec2 p = (point - ball_centre) * (below ? 1.0F : -1.0F);
    const float to_tip = (2.42F - std::atan2(p.y, p.x)) * orbit;
    const float across = std::abs(glm::length(p) - orbit);
    const float head = std::max((across - to_tip * 0.5F) * 0.9F, to_tip - 40);
    const float shaft = std::max({across - 10 + to_tip / 25, 30 - to_tip, to_tip - 250});
    const float distance = std::min(head, shaft);
    lay(ink, distance - 6, tint(Colour::ink));
    lay(ink, distance, below ? steel(1 - to_tip / 330) : gold(0.95F - to_tip / 330));
}

void lay_glint(Ink& ink, vec2 offset, float reach) {
    const vec2 p = glm::abs(offset) / reach;
    const float glow = glm::clamp(1.25F - std::sqrt(p.x) - std::sqrt(p.y), 0.0F, 1.0F);
    lay(ink, -1, tint(Colour::white), glm::smoothstep(0.15F, 0.5F, glow));
}

}  // namespace

gfx::Image paint_logo() {
    return airbrush(logo_size, 2, [](vec2 point) {
        Ink ink{0};
        lay_word(ink, point);
        const vec2 from_ball = point - ball_centre;
        const float ball = glm::length(from_ball) - ball_radius;
        lay(ink, ball - 8, tint(Colour::ink));
        if (ball < 1) lay(ink, ball, football(from_ball / ball_radius));
        lay_arrow(ink, point, false);
        lay_arrow(ink, point, true);
        lay_glint(ink, point - vec2(64, 76), 52);
        lay_glint(ink, point - vec2(1180, 80), 44);
        return ink;
    });
}

}  // namespace rotofoot::lettering
