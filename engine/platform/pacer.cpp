#include "engine/platform/pacer.hpp"

#include <algorithm>

namespace rotofoot::platform {

void schedule(Pacer& pacer, const FrameTimes& frame, double period, bool synced) {
    pacer.work = std::min(std::max(frame.drawn - frame.started, pacer.work * 0.99), period);
    if (synced) {
        // Left for the driver and the compositor, and for oversleeping.
        constexpr double margin = 0.004;
        const double just_in_time = frame.presented + period - pacer.work * 1.5 - margin;
        pacer.next_start = std::max(just_in_time, frame.started + period / 2);
        return;
    }
    pacer.next_start += period;
    // After a stall, carry on from now: hurrying to catch up would only bunch frames together.
    if (pacer.next_start < frame.presented)
        pacer.next_start = std::max(frame.started + period, frame.presented);
}

}  // namespace rotofoot::platform
