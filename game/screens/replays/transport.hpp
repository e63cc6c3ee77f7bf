#pragma once

#include "game/screens/replays/playback.hpp"
#include "game/screens/screen.hpp"

namespace rotofoot::ui {
class Painter;
}

namespace rotofoot::screens {

/// The replay viewer's bar: a timeline, and a button for each key, so that the mouse alone can do it all.
struct Transport {
    enum class Drag : std::uint8_t { none, button, timeline, picture };
    Drag drag = Drag::none;
    int hovered = -1;
};

PlaybackInput read_transport(Transport& transport, const Session& session, const Tick& tick);

void draw_transport(const ui::Painter& painter, const Transport& transport, const Session& session,
                    const Playback& playback, double duration, std::span<const double> goals);

}  // namespace rotofoot::screens
