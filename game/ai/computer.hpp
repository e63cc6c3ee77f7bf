#pragma once

#include "game/ai/brain.hpp"

namespace rotofoot::ai {

Brain start_brain(const Setup& setup);

/// Writes this tick's command for every player, knowing only what anyone watching could see.
void think(Brain& brain, const State& state, Commands& commands);

}  // namespace rotofoot::ai
