#pragma once

#include <array>

namespace rotofoot::ui {
class Painter;
}

// What is drawn over every screen.
namespace rotofoot::screens {

struct Notice;
struct Session;

/// Seconds.
struct FrameTime {
    float interval = 0;  // Since the frame before.
    float drawing = 0;   // Input, simulation, drawing and expansion.
    float showing = 0;   // SDL's part.
};

struct FrameTimeGraph {
    bool shown = false;
    std::array<FrameTime, 120> frames{};  // Oldest first.
};

void add_frame_time(FrameTimeGraph& graph, FrameTime time);
void draw_frame_times(const ui::Painter& painter, const FrameTimeGraph& graph);

/// Which quality is on, with its key, and whether the sound is muted.
void draw_status(const ui::Painter& painter, const Session& session);

void draw_notice(const ui::Painter& painter, const Notice& notice);

}  // namespace rotofoot::screens
