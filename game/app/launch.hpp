#pragma once

#include "game/app/options.hpp"
#include "game/screens/game.hpp"

namespace rotofoot::app {

/// Reads the settings, the teams and the art, and opens the screen that the command line asks for. Throws
/// when something that was asked for by name cannot be used.
screens::Game launch(const Options& options, const std::optional<std::filesystem::path>& user_folder);

/// Lets `seconds` pass with no input, as fast as it can and without drawing.
void run_unattended(screens::Game& game, double seconds);

gfx::Image picture_of(screens::Game& game);

}  // namespace rotofoot::app
