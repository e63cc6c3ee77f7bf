#include "game/replay/recording.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace rotofoot::replay {
namespace {

constexpr double frames_per_second = double{sim::ticks_per_second} / ticks_per_frame;

/// No kick moves the ball this many metres in one tick, so it was placed.
constexpr float ball_jump = 1;

glm::vec3 along_line(glm::vec3 from, glm::vec3 to, int tick) {
    return from + (to - from) * (static_cast<float>(tick) / ticks_per_frame);
}

glm::vec3 ball_between(const Frame& from, const Frame& to, float t) {
    BallPath path;
    for (int tick = 0; tick <= ticks_per_frame; ++tick) {
        path[tick] = along_line(from.snapshot.ball.position, to.snapshot.ball.position, tick);
        if (tick > 0 && tick < ticks_per_frame) path[tick] += to.ball_detour[tick - 1];
    }
    const float ticks = t * ticks_per_frame;
    const int tick = std::min(static_cast<int>(ticks), ticks_per_frame - 1);
    const float within = ticks - static_cast<float>(tick);
    if (glm::distance(path[tick], path[tick + 1]) > ball_jump) return path[within < 0.5F ? tick : tick + 1];
    return path[tick] + (path[tick + 1] - path[tick]) * within;
}

double seconds_of(std::int32_t tick) {
    return static_cast<double>(tick) / sim::ticks_per_second;
}

}  // namespace

double duration(const Recording& recording) {
    return static_cast<double>(std::max<std::size_t>(recording.frames.size(), 1) - 1) / frames_per_second;
}

Snapshot snapshot_at(const Recording& recording, double seconds) {
    if (recording.frames.size() == 0) return {};
    const std::size_t last = recording.frames.size() - 1;
    if (seconds >= duration(recording) || last == 0) return unpack(recording.frames.row(last)).snapshot;

    const double place = seconds > 0 ? seconds * frames_per_second : 0;
    const std::size_t index = std::min(static_cast<std::size_t>(place), last - 1);
    const auto t = static_cast<float>(place - static_cast<double>(index));
    const Frame from = unpack(recording.frames.row(index));
    const Frame to = unpack(recording.frames.row(index + 1));
    Snapshot snapshot = interpolate(from.snapshot, to.snapshot, t);
    snapshot.ball.position = ball_between(from, to, t);
    snapshot.ball.position.z = std::max(snapshot.ball.position.z, 0.F);
    return snapshot;
}

std::span<const sim::Event> events_between(const Recording& recording, double after, double until) {
    const auto count_by = [&](double seconds) {
        const auto& ticks = recording.event_ticks;
        return std::ranges::upper_bound(ticks, seconds, {}, seconds_of) - ticks.begin();
    };
    const auto first = count_by(after);
    return std::span(recording.events).subspan(first, std::max(first, count_by(until)) - first);
}

std::vector<double> goal_times(const Recording& recording) {
    std::vector<double> times;
    for (std::size_t i = 0; i < recording.events.size(); ++i) {
        const sim::EventKind kind = recording.events[i].kind;
        if (kind == sim::EventKind::goal || kind == sim::EventKind::own_goal) {
            times.push_back(seconds_of(recording.event_ticks[i]));
        }
    }
    return times;
}

Recorder::Recorder(Fixture fixture) : recording_{std::move(fixture)} {
    recording_.frames.reserve(max_frames);
    recording_.events.reserve(max_events);
    recording_.event_ticks.reserve(max_events);
}

void Recorder::record(const Snapshot& snapshot, std::span<const sim::Event> events) {
    if (is_full()) return;
    for (const sim::Event& event :
         events.first(std::min(events.size(), max_events - recording_.events.size()))) {
        recording_.events.push_back(event);
        recording_.event_ticks.push_back(ticks_);
    }

    // The last frame follows the match until its own tick comes, so the recording never lags behind.
    const int tick_in_frame = (ticks_ + ticks_per_frame - 1) % ticks_per_frame + 1;
    if (tick_in_frame == 1) ball_path_.front() = ball_path_.back();
    std::fill(ball_path_.begin() + (ticks_ == 0 ? 0 : tick_in_frame), ball_path_.end(),
              snapshot.ball.position);
    Frame frame{snapshot};
    for (int tick = 1; tick < ticks_per_frame; ++tick) {
        frame.ball_detour[tick - 1] =
            ball_path_[tick] - along_line(ball_path_.front(), ball_path_.back(), tick);
    }
    if (ticks_ == 0 || tick_in_frame == 1) {
        recording_.frames.add(pack(frame));
    } else {
        recording_.frames.replace_last(pack(frame));
    }
    ++ticks_;
}

bool Recorder::is_full() const {
    return ticks_ > max_seconds * sim::ticks_per_second || !recording_.frames.has_room();
}

}  // namespace rotofoot::replay
