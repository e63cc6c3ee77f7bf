#pragma once

#include <optional>

#include "game/sim/events.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/pitch.hpp"
#include "game/sim/tuning.hpp"

namespace rotofoot::sim {

struct Ball {
    vec3 position{};  // z is the height of its underside.
    vec3 velocity{};
    float spin = 0;  // The acceleration it gives, to the right of the ball's travel.
    // Only the picture needs these.
    vec2 rolled{};     // Along the ball's own axes.
    float turn = 0;    // Radians about the vertical.
    vec2 own_x{1, 0};  // The direction of that angle.
};

struct Impact {
    EventKind kind;
    float speed;
};

/// Moves the ball through the air and over the turf. Returns the speed at which it bounced, or 0.
float fly(Ball& ball, const tuning::Surface& surface, float seconds);

/// Turns the ball's surface for one tick, by its travel and its spin.
void roll(Ball& ball);

/// Rebounds the ball from any post, bar, net or board that it overlaps.
std::optional<Impact> rebound(Ball& ball, const Pitch& pitch);

/// Seconds until a ball in the air next meets the ground.
float seconds_to_land(const Ball& ball);

/// The ground that a ball in the air covers in that time, for each m/s that it starts with.
float carry(float seconds);

/// Where it will come down, if it is or will be above the players' heads.
std::optional<vec2> landing(const Ball& ball, const tuning::Surface& surface);

}  // namespace rotofoot::sim
