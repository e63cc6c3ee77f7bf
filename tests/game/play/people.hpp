#pragma once

#include "game/play/match.hpp"

// Scripted people. They see only snapshots and give only the commands that a person can.
namespace rotofoot::play::people {

enum class Script {
    sensible,  // Passes, runs and shoots, a fifth of a second late and with a shaky hand.
    idle,
    // Cheap tricks, played with no delay and perfect aim.
    run_and_shoot,
    lob_from_halfway,
    diagonal_shot,
    spin,
    backwards,
    spam,
    slide_at_everything,
};

/// Plays a whole match with that person at home.
Match play_as(Script script, const sim::Setup& setup);

/// The share of default matches, from `first_seed` on, that he wins against a level.
double win_rate(Script script, sim::Level opponents, int first_seed, int matches);

}  // namespace rotofoot::play::people
