#pragma once

#include "game/screens/match/plan.hpp"

// What the lessons and the shooting challenge share.
namespace rotofoot::screens {

/// The person's team, `players` strong, against a lone keeper.
MatchPlan practice_plan(Session& session, int players);

ScreenPtr open_practice_menu(Session& session, Screen& beneath);
ScreenPtr open_challenge(Session& session);

}  // namespace rotofoot::screens
