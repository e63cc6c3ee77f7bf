#include "game/screens/replays/playback.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace rotofoot::screens {
namespace {

/// A jump lands this long before the goal, to show how it came about.
constexpr double lead_in = 4;
constexpr float scrub_speed = 10;
constexpr float closest_zoom = 4;

double goal_jump(std::span<const double> goals, double now, int direction) {
    double before = 0;
    for (const double goal : goals) {
        const double start = std::max(goal - lead_in, 0.0);
        if (direction > 0 && start > now + 0.05) return start;
        // The margin lets a second press go further back, though the replay has played on meanwhile.
        if (start < now - 1) before = start;
    }
    return direction > 0 ? now : before;
}

}  // namespace

bool steer_time(Playback& playback, const PlaybackInput& input, double duration,
                std::span<const double> goals, float seconds) {
    playback.speed = std::clamp(playback.speed + input.faster, 0, static_cast<int>(replay_speeds.size()) - 1);
    playback.playing = playback.playing != input.toggle;
    const double before = playback.now;
    if (input.toggle && playback.playing && playback.now >= duration) playback.now = 0;
    if (input.goal != 0) playback.now = goal_jump(goals, playback.now, input.goal);
    if (input.seek) {
        playback.now = *input.seek * duration;
        return playback.now != before;
    }
    if (playback.now != before) return true;

    // Paused, scrubbing is slow enough to find one frame.
    const float scrubbing = input.scrub * (playback.playing ? scrub_speed : 0.5F);
    const float rate = input.scrub != 0 ? scrubbing : playback.playing ? replay_speeds[playback.speed] : 0;
    playback.now = std::clamp(playback.now + rate * seconds, 0.0, duration);
    if (playback.now >= duration && input.scrub == 0) playback.playing = false;
    return false;
}

view::Camera camera_of(const Playback& playback, const view::Camera& following) {
    return {playback.centre.value_or(following.centre), playback.zoom, playback.angle};
}

void steer_camera(Playback& playback, const PlaybackInput& input, const view::Framing& framing,
                  const view::Camera& following) {
    if (input.follow) playback = {playback.now, playback.speed, playback.playing};
    playback.angle += input.turn;
    playback.zoom = std::clamp(playback.zoom * std::exp2(input.zoom), overview_zoom(framing), closest_zoom);
    if (input.pan == glm::vec2{}) return;
    const glm::vec2 middle = glm::vec2(framing.screen.width, framing.screen.height) / 2.0F;
    const glm::vec2 limit =
        glm::vec2{framing.pitch.half_length, framing.pitch.half_width} + framing.pitch.run_off;
    playback.centre =
        glm::clamp(to_pitch(framing, camera_of(playback, following), middle - input.pan), -limit, limit);
}

}  // namespace rotofoot::screens
