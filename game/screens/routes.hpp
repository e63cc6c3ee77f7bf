#pragma once

#include <filesystem>

#include "game/screens/screen.hpp"

// The ways into each part of the game, so that no screen needs another's header.
namespace rotofoot::screens {

ScreenPtr open_attract(Session& session);
ScreenPtr open_main_menu(Session& session);

/// Straight to kick-off, with the last choices from the quick match menu.
ScreenPtr open_quick_match(Session& session);
ScreenPtr open_match_menu(Session& session, bool shoot_out);
ScreenPtr open_sides(Session& session, bool leads_to_match);
ScreenPtr open_practice(Session& session);
ScreenPtr open_cup(Session& session);
ScreenPtr open_settings(Session& session);
ScreenPtr open_bindings(Session& session);
ScreenPtr open_replay_list(Session& session);

/// These throw when the file cannot be used.
ScreenPtr open_replay(Session& session, const std::filesystem::path& file);
ScreenPtr open_lab(Session& session, const std::filesystem::path& image = {});

}  // namespace rotofoot::screens
