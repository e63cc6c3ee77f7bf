#pragma once

#include <glm/vec2.hpp>

#include "engine/gfx/image.hpp"
#include "game/replay/snapshot.hpp"
#include "game/sim/pitch.hpp"

namespace rotofoot::view {

/// A pitch on a screen: all that a camera needs to know of the stage.
struct Framing {
    sim::Pitch pitch;
    gfx::Size screen;

    /// At a zoom of one. Every screen then shows at least 40 by 22.5 metres.
    [[nodiscard]] float pixels_per_metre() const;
};

struct Camera {
    glm::vec2 centre{0, 0};  ///< The point of the pitch, in metres, that is shown mid-screen.
    float zoom = 1;
    float angle = 0;  ///< Radians that the picture is turned clockwise.
};

/// Between metres on the pitch and pixels of the screen.
[[nodiscard]] glm::vec2 to_screen(const Framing& framing, const Camera& camera, glm::vec2 point);
[[nodiscard]] glm::vec2 to_pitch(const Framing& framing, const Camera& camera, glm::vec2 pixel);

/// The camera of live play. It knows nothing of the mouse, so scrolling never feeds back into aiming.
struct Follow {
    Camera camera;
    glm::vec2 velocity{0, 0};
};

/// Already settled on `snapshot`.
[[nodiscard]] Follow start_following(const Framing& framing, const replay::Snapshot& snapshot);

/// Leads the ball and keeps people's players in view, zooming out only when several are far apart.
void follow(Follow& follower, const Framing& framing, const replay::Snapshot& snapshot, float seconds);

/// Turns and closes in on the ball as `progress` runs from 0 to 1, with the goal at about 0.8.
[[nodiscard]] Camera replay_camera(const Framing& framing, const replay::Snapshot& snapshot, float progress);

/// The zoom at which the whole stadium and the streets round it show. Further out there is nothing to see.
[[nodiscard]] float overview_zoom(const Framing& framing);

/// Spirals down from the overview, at `progress` 0, to exactly `landing`, at 1.
[[nodiscard]] Camera dive_camera(const Framing& framing, const Camera& landing, float progress);

}  // namespace rotofoot::view
