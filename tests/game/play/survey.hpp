#pragma once

#include <string>

#include "game/play/match.hpp"
#include "game/sim/pitch.hpp"

namespace rotofoot::play {

/// Totals over a run of computer matches, both teams together.
struct Survey {
    double matches = 0, goalless = 0, home_wins = 0, away_wins = 0;
    double goals = 0, own_goals = 0, goals_from_own_half = 0;
    double shots = 0, on_target = 0, passes = 0, passes_completed = 0, fouls = 0, corners = 0;
    double samples = 0, in_play = 0, crowded = 0;  // Ten samples a second.
    double longest_stay = 0;  // Seconds of open play with the ball within 5 m of one spot.
    std::string fault;        // The first thing seen that must never happen.

    double home_share() const { return home_wins / (home_wins + away_wins); }
};

/// Plays `matches` matches, on seeds from that of `setup` on, and adds them to `survey`.
void add_matches(Survey& survey, sim::Setup setup, int matches);

/// What is wrong with a moment of a match, or nothing.
std::string fault_in(const replay::Snapshot& now, const sim::Pitch& pitch);

}  // namespace rotofoot::play
