#pragma once

namespace rotofoot::platform {

/// Decides when each frame starts. SDL's promise of vsync cannot be trusted, so we always keep our own
/// limit. Times are seconds on any steady clock.
struct Pacer {
    double next_start = 0;
    double work = 0;  // The recent worst time from reading input to having the picture ready.
};

struct FrameTimes {
    double started = 0;
    double drawn = 0;
    double presented = 0;
};

/// Schedules the frame after this one. When presenting waits for the display (`synced`), the frame starts
/// only just in time for the next refresh, so that it shows the newest input.
void schedule(Pacer& pacer, const FrameTimes& frame, double period, bool synced);

}  // namespace rotofoot::platform
