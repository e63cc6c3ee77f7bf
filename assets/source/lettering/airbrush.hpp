#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <initializer_list>

#include "engine/gfx/image.hpp"
#include "game/ui/colours.hpp"

// Pictures here are functions from a point to a colour. Shapes are signed distances, negative inside.

namespace rotofoot::lettering {

using glm::vec2;
using glm::vec3;
using ui::Colour;

constexpr float pi = 3.14159265F;

/// Premultiplied colour and alpha, from 0 to 1.
using Ink = glm::vec4;

vec3 tint(Colour colour);

struct Stop {
    float at;
    vec3 colour;
};
vec3 gradient(std::initializer_list<Stop> stops, float at);

/// Polished metal from dark (0) to its highlight (1).
vec3 gold(float light);
vec3 steel(float light);
vec3 navy(float light);
vec3 crimson(float light);

/// Paints `colour` over `ink` where `distance`, in pixels, is inside the shape.
void lay(Ink& ink, float distance, vec3 colour, float opacity = 1);

vec2 turn(vec2 point, float angle);
float rounded_box(vec2 point, vec2 low, vec2 high, float radius = 0);
float star(vec2 point, float radius);

/// A lit football of twelve pentagons and twenty hexagons. `point` is within the unit disc.
vec3 football(vec2 point);

/// Averages `samples` x `samples` points for each pixel, and keeps the six bits a channel that VGA shows.
gfx::Image airbrush(gfx::Size size, int samples, const std::function<Ink(vec2)>& picture);

}  // namespace rotofoot::lettering
