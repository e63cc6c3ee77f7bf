#pragma once

#include "game/screens/menus/menu_screen.hpp"

// What the quick match menu shares with the menu that starts a cup.
namespace rotofoot::screens {

/// Chooses the team for a side, 0 being home.
Item team_item(Session& session, int side, std::string label);

/// Level, size, length, pitch and light. A shoot-out has no size or length.
void add_match_options(std::vector<Item>& list, Session& session, bool shoot_out);

}  // namespace rotofoot::screens
