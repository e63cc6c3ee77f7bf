#pragma once

#include "game/data/cup.hpp"
#include "game/screens/match/plan.hpp"

namespace rotofoot::screens {

/// The person's tie in the round being played. Nothing once they are out, or the cup is over.
std::optional<int> own_next_tie(const data::Cup& cup);

/// The match for `own_next_tie`. At its final whistle the rest of the round is played and the cup is saved.
MatchPlan plan_own_tie(const Session& session, const data::Cup& cup);

/// Makes it the session's cup, and saves it.
void keep_cup(Session& session, const data::Cup& cup);

/// For a cup that the person has won.
ScreenPtr open_trophy(const data::Cup& cup);

}  // namespace rotofoot::screens
