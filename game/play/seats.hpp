#pragma once

#include "game/play/match_state.hpp"

namespace rotofoot::play {

/// Puts what a person asks for in place of the computer's command for his player.
void apply_seat(MatchState& match, Seat& seat, const sim::Command& given);

}  // namespace rotofoot::play
