#pragma once

#include <iosfwd>
#include <string>

#include "game/data/assets.hpp"
#include "game/sim/setup.hpp"

namespace rotofoot::app {

struct SimulateOptions {
    sim::Setup setup;  // Of the first match. Each later one takes the next seed.
    int matches = 1;
    std::string trace_file;   // Ten samples a second of every match, unless empty. UTF-8.
    std::string replay_file;  // A replay of the first match, unless empty. UTF-8.
    data::Assets assets;      // Their first two teams are named in the replay.
};

/// Plays computer matches and writes a CSV header and a row for each to `csv`. Pass `progress` only when it
/// is a terminal. Throws when an option is out of range or a write fails.
void simulate(const SimulateOptions& options, std::ostream& csv, std::ostream* progress = nullptr);

}  // namespace rotofoot::app
