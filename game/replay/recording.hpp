#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/replay/fixture.hpp"
#include "game/replay/frame_store.hpp"
#include "game/replay/snapshot.hpp"

namespace rotofoot::replay {

/// Room for two of the longest halves, their stoppages, golden goal and a shoot-out.
inline constexpr int max_seconds = 6 * sim::max_half_seconds;
inline constexpr std::size_t max_frames = max_seconds * sim::ticks_per_second / ticks_per_frame + 1;
inline constexpr std::size_t max_events = std::size_t{1} << 16;

/// A match as it was seen. Times are seconds since its first snapshot.
struct Recording {
    Fixture fixture;
    FrameStore frames;
    std::vector<sim::Event> events;
    std::vector<std::int32_t> event_ticks;  // For each event, in order: ticks since the first snapshot.
};

double duration(const Recording& recording);

/// The match at any time, which is clamped to the recording. It allocates nothing and takes the same time
/// whatever was asked for last.
Snapshot snapshot_at(const Recording& recording, double seconds);

/// The events later than `after` and no later than `until`; none when going backwards.
std::span<const sim::Event> events_between(const Recording& recording, double after, double until);

/// When each goal was scored, own goals included.
std::vector<double> goal_times(const Recording& recording);

/// Makes a Recording tick by tick. Its memory is reserved at the start and touched only as it fills.
class Recorder {
public:
    explicit Recorder(Fixture fixture);

    /// Call after every tick, with that tick's events. Allocates nothing. Does nothing once full.
    void record(const Snapshot& snapshot, std::span<const sim::Event> events);

    /// No match that the game can play gets this far.
    [[nodiscard]] bool is_full() const;

    /// Up to the last tick recorded. It may be played while recording goes on.
    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    Recording recording_;
    BallPath ball_path_{};
    std::int32_t ticks_ = 0;
};

}  // namespace rotofoot::replay
