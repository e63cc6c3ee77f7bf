#pragma once

#include "game/app/options.hpp"
#include "game/screens/game.hpp"

namespace rotofoot::app {

/// Reads the settings, the teams and the art, and opens the screen that the command line asks for. Throws
/// when something that was asked for by name cannot be used.
screens::Game launch(const Options& options, const std::optional<std::filesystem::path>& user_folder);

/// Runs the game with no input up to `seconds`, as fast as it can, and returns what it shows then.
gfx::Image picture_at(screens::Game& game, double seconds);

}  // namespace rotofoot::app
