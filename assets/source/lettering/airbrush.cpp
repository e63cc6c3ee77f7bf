#include "assets/source/lettering/airbrush.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace rotofoot::lettering {
namespace {

struct Panel {
    vec3 plane;  ///< The panel that a direction meets first has the largest dot product with it.
    bool pentagon;
};

std::vector<Panel> football_panels() {
    constexpr float golden = 1.618034F;
    std::vector<Panel> panels;
    const auto add = [&](vec3 direction, bool pentagon) {
        direction = glm::normalize(direction) * (pentagon ? 0.974F : 1.0F);
        const vec2 tilted = turn({direction.y, direction.z}, -0.38F);
        const vec2 swung = turn({direction.x, tilted.y}, -0.16F);
        panels.push_back({vec3(turn({swung.x, tilted.x}, 0.25F), swung.y), pentagon});
    };
    for (const float a : {-1.0F, 1.0F}) {
        for (const float b : {-golden, golden}) {
            for (const vec3 corner : {vec3(0, -a, b), vec3(-a, b, 0), vec3(b, 0, -a)}) add(corner, true);
            const float c = a / golden;
            for (const vec3 face : {vec3(0, b, c), vec3(b, c, 0), vec3(c, 0, b)}) add(face, false);
            for (const float z : {-1.0F, 1.0F}) add({a, b / golden, z}, false);
        }
    }
    return panels;
}

}  // namespace

vec3 tint(Colour colour) {
    const gfx::Rgb rgb = ui::rgb(colour);
    return vec3(rgb.r, rgb.g, rgb.b) / 255.0F;
}

vec3 gradient(std::initializer_list<Stop> stops, float at) {
    const Stop* next =
        std::find_if(stops.begin() + 1, stops.end() - 1, [&](const Stop& s) { return s.at > at; });
    const Stop* last = next - 1;
    return glm::mix(last->colour, next->colour,
                    glm::clamp((at - last->at) / (next->at - last->at), 0.0F, 1.0F));
}

vec3 gold(float light) {
    return gradient({{0, tint(Colour::bronze)},
                     {0.25F, tint(Colour::ochre)},
                     {0.48F, tint(Colour::amber)},
                     {0.68F, tint(Colour::gold)},
                     {0.88F, tint(Colour::cream)},
                     {1, tint(Colour::white)}},
                    light);
}

vec3 steel(float light) {
    return gradient({{0, tint(Colour::panel)},
                     {0.3F, tint(Colour::blue)},
                     {0.65F, tint(Colour::sky)},
                     {1, tint(Colour::white)}},
                    light);
}

vec3 navy(float light) {
    return gradient({{0, tint(Colour::ink)}, {0.25F, tint(Colour::panel)}, {1, tint(Colour::blue)}}, light);
}

vec3 crimson(float light) {
    return gradient({{0, tint(Colour::maroon) * 0.5F}, {0.35F, tint(Colour::maroon)}, {1, tint(Colour::red)}},
                    light);
}

void lay(Ink& ink, float distance, vec3 colour, float opacity) {
    ink = glm::mix(ink, Ink(colour, 1), glm::clamp(0.5F - distance, 0.0F, 1.0F) * opacity);
}

vec2 turn(vec2 point, float angle) {
    return point * std::cos(angle) + vec2(-point.y, point.x) * std::sin(angle);
}

float rounded_box(vec2 point, vec2 low, vec2 high, float radius) {
    const vec2 out = glm::abs(point - (low + high) / 2.0F) - (high - low) / 2.0F + radius;
    return glm::length(glm::max(out, 0.0F)) + std::min(std::max(out.x, out.y), 0.0F) - radius;
}

float star(vec2 point, float radius) {
    const float from_ray = std::abs(std::remainder(std::atan2(point.x, -point.y), 2 * pi / 5));
    const vec2 folded = glm::length(point) * vec2(std::cos(from_ray), std::sin(from_ray));
    return glm::dot(folded - vec2(radius, 0), turn({0, 1}, -0.36F));
}

vec3 football(vec2 point) {
    static const std::vector<Panel> panels = football_panels();
    const vec3 normal(point, std::sqrt(std::max(0.0F, 1 - glm::dot(point, point))));
    float nearest = -1;
    float second = -1;
    bool pentagon = false;
    for (const Panel& panel : panels) {
        const float closeness = glm::dot(panel.plane, normal);
        second = std::max(second, std::min(closeness, nearest));
        if (closeness > nearest) pentagon = panel.pentagon;
        nearest = std::max(nearest, closeness);
    }
    const float lit = glm::dot(normal, glm::normalize(vec3(-0.45F, -0.6F, 0.66F)));
    const float from_seam = nearest - second;
    const float light = (0.42F + 0.66F * lit) *
                        glm::mix(0.88F, 1.0F, glm::smoothstep(0.0F, 0.07F, from_seam)) *
                        glm::mix(0.45F, 1.0F, glm::smoothstep(0.006F, 0.016F, from_seam));
    return gradient({{0, tint(Colour::ink)},
                     {0.12F, tint(Colour::panel)},
                     {0.35F, tint(Colour::slate)},
                     {0.7F, tint(Colour::silver)},
                     {0.95F, tint(Colour::white)}},
                    pentagon ? 0.12F * light + 0.2F * std::pow(std::max(lit, 0.0F), 24.0F) : light);
}

gfx::Image airbrush(gfx::Size size, int samples, const std::function<Ink(vec2)>& picture) {
    gfx::Image image = gfx::blank_image(size.width, size.height);
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::lround(glm::clamp(value, 0.0F, 1.0F) * 255));
    };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            Ink sum{0};
            for (int at = 0; at < samples * samples; ++at) {
                sum += picture(vec2(x, y) +
                               (vec2(at % samples, at / samples) + 0.5F) / static_cast<float>(samples));
            }
            const std::uint8_t alpha = byte(sum.a / static_cast<float>(samples * samples));
            if (alpha == 0) continue;
            const gfx::Rgb rgb =
                gfx::vga_colour({byte(sum.r / sum.a), byte(sum.g / sum.a), byte(sum.b / sum.a)});
            image.at(x, y) = {rgb.r, rgb.g, rgb.b, alpha};
        }
    }
    return image;
}

}  // namespace rotofoot::lettering
