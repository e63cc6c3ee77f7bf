#pragma once

#include "game/replay/recording.hpp"
#include "game/screens/screen.hpp"

namespace rotofoot::screens {

/// A skippable slow-motion look at the goal scored at `goal_seconds`. The recording must outlive the screen.
ScreenPtr open_goal_replay(Session& session, const replay::Recording& recording, double goal_seconds);

/// A whole match, with scrubbing and a free camera.
ScreenPtr open_replay_viewer(Session& session, replay::Recording recording);

}  // namespace rotofoot::screens
