#pragma once

#include "assets/source/figures/clay.hpp"

namespace rotofoot::art {

/// In degrees from hanging straight down.
struct Limb {
    float swing = 0;   ///< Forwards.
    float spread = 0;  ///< Outwards.
    float bend = 0;    ///< At the elbow or the knee, the way that joint goes.
    float tuck = 0;    ///< The lower half, inwards.
};

/// In degrees.
struct Posture {
    float yaw = 0;    ///< The whole body, to its right.
    float pitch = 0;  ///< The whole body, forwards: 90 is face down.
    float spin = 0;   ///< The whole body, about its spine.
    float lean = 0;   ///< The chest, forwards.
    float twist = 0;  ///< The shoulders, to the right.
    float ahead = 0;  ///< Metres that the hips are in front of the figure's position.
    Limb left_arm, right_arm, left_leg, right_leg;
};

Posture mix(const Posture& from, const Posture& to, float amount);

struct Body {
    Clay legs;
    Clay trunk;  ///< With the arms, without the head.
    glm::vec3 head{};
};

inline constexpr float head_radius = 0.3F;

/// A footballer, with his lowest point on the ground.
Body model_body(const Posture& posture);

/// A head centred on the origin, tipped forwards by `pitch` degrees.
Clay model_head(int hair_style, float pitch);

/// Turns clay forwards about the origin.
glm::vec3 pitched(glm::vec3 point, float degrees);

}  // namespace rotofoot::art
