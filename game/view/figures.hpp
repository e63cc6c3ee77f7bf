#pragma once

#include "game/view/scenery.hpp"

namespace rotofoot::view {

/// The cells that show one person at one moment, and which way each is turned.
struct Puppet {
    const Looks* looks = nullptr;
    glm::vec2 position{};
    glm::vec2 facing{1, 0};
    glm::vec2 legs_facing{1, 0};
    glm::vec2 gaze{1, 0};
    Animation body = Animation::idle;
    int body_frame = 0;
    Animation legs = Animation::idle;
    int legs_frame = 0;
    int silhouette = static_cast<int>(Stance::still);
    bool mirrored = false;
    bool lying = false;
    int number = 0;   ///< On his shirt, if not 0.
    float shade = 0;  ///< From 0 in the sun to 1 under the roof.
    float lift = 0;   ///< Metres off the ground.
};

/// `seconds` drives what is not tied to distance or to an action's progress, such as breathing.
[[nodiscard]] Puppet pose_figure(const replay::Figure& figure, glm::vec2 ball, double seconds);

/// `fall` is where the shadow of a point a metre up lands.
void add_shadow(gfx::ShadowLayer& shadows, const Pen& pen, const Wardrobe& wardrobe, const Puppet& puppet,
                glm::vec2 fall);

void draw_puppet(const Pen& pen, const Wardrobe& wardrobe, const Puppet& puppet);

}  // namespace rotofoot::view
