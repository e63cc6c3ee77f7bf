#pragma once

#include "game/data/settings.hpp"
#include "game/data/teams.hpp"
#include "game/screens/menus/menu_screen.hpp"

// What the quick match menu shares with the menu that starts a cup.
namespace rotofoot::screens {

/// Chooses the team for a side, 0 being home.
Item team_item(std::span<const data::Team> teams, data::MatchChoice& match, int side, std::string label);

/// Level, size, length, pitch and light. A shoot-out has no size or length.
void add_match_options(std::vector<Item>& list, data::MatchChoice& match, bool shoot_out);

}  // namespace rotofoot::screens
