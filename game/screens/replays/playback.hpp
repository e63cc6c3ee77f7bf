#pragma once

#include <array>
#include <optional>
#include <span>

#include "game/view/camera.hpp"

namespace rotofoot::screens {

inline constexpr std::array<float, 7> replay_speeds{0.1F, 0.25F, 0.5F, 1, 2, 4, 8};

/// Where the viewer is in a replay, and how it looks at it.
struct Playback {
    double now = 0;
    int speed = 3;  // In `replay_speeds`.
    bool playing = true;
    float zoom = 1;
    float angle = 0;
    std::optional<glm::vec2> centre;  // Empty while the camera follows the play.
};

/// What the person asks of the viewer in one frame, by whichever device.
struct PlaybackInput {
    bool toggle = false;
    bool follow = false;
    int faster = 0;
    int goal = 0;                // 1 for the next, -1 for the one before.
    float scrub = 0;             // -1 to 1.
    float turn = 0;              // Radians.
    float zoom = 0;              // Doublings.
    glm::vec2 pan{};             // Pixels that the picture is dragged.
    std::optional<double> seek;  // A share of the whole, 0 to 1.
};

/// Moves the time on, or to where the input asks. Returns whether it jumped.
bool steer_time(Playback& playback, const PlaybackInput& input, double duration,
                std::span<const double> goals, float seconds);

/// `following` is where the camera would be if left alone.
void steer_camera(Playback& playback, const PlaybackInput& input, const view::Framing& framing,
                  const view::Camera& following);

view::Camera camera_of(const Playback& playback, const view::Camera& following);

}  // namespace rotofoot::screens
