#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "game/controls/controller.hpp"
#include "game/data/settings.hpp"
#include "game/data/teams.hpp"
#include "game/screens/routes.hpp"

namespace rotofoot::play {
class Match;
}

namespace rotofoot::screens {

struct Person {
    controls::Controller controller;
    int team = 0;
};

/// A match that is about to be played.
struct MatchPlan {
    sim::Setup setup;
    replay::Fixture fixture;
    std::vector<Person> people;  // One for each seat.
    /// Called once, at the final whistle. A match whose result counts offers no rematch.
    std::function<void(Session&, const play::Match&)> record_result;
    ScreenPtr (*afterwards)(Session&) = open_main_menu;
};

/// The index in `teams` of the team chosen for a side.
int chosen_team(std::span<const data::Team> teams, const data::MatchChoice& choice, int side);
/// The same for the quick match.
int chosen_team(const Session& session, int side);

/// What the quick match menu has chosen, with the next seed.
MatchPlan chosen_match(Session& session, sim::Mode mode);

ScreenPtr open_match(Session& session, MatchPlan plan);

}  // namespace rotofoot::screens
