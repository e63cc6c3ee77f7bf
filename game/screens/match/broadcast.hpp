#pragma once

#include <span>

#include "game/screens/screen.hpp"
#include "game/ui/painter.hpp"
#include "game/view/scene.hpp"

namespace rotofoot::screens {

/// A match as it is being shown, live or from a recording: the moment, the camera and the effects.
struct Broadcast {
    replay::Fixture fixture;
    replay::Snapshot moment;
    view::Follow follower;
    view::Effects effects;
};

Broadcast start_broadcast(const Session& session, const replay::Fixture& fixture,
                          const replay::Snapshot& first);

/// Moves on by `seconds` to `moment`, and shows and sounds the events since the last.
void show_next(Broadcast& broadcast, const Session& session, const replay::Snapshot& moment,
               std::span<const sim::Event> events, float seconds, sound::Cues& cues);

view::Framing framing_of(const Session& session, const Broadcast& broadcast);

/// Builds the stage if the session's is for another fixture or resolution, which ends the life of that one.
const view::Stage& stage_for(Session& session, const replay::Fixture& fixture);

/// Through the following camera, shaken if the settings allow.
view::Scene scene_of(Session& session, const Broadcast& broadcast);

/// Draws the scene over the whole frame, and returns a painter for what goes on top.
ui::Painter draw_pitch(const Session& session, const view::Scene& scene, gfx::Surface frame);

inline Drawn drawn_from(const view::Scene& scene) {
    return {scene.stage.colours, shown_palette(scene.stage, scene.effects)};
}

}  // namespace rotofoot::screens
