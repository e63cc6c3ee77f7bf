#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/data/assets.hpp"
#include "game/replay/fixture.hpp"
#include "game/sim/setup.hpp"

namespace rotofoot::data {

inline constexpr std::size_t min_teams = 2;
inline constexpr std::size_t max_teams = 64;

struct Team {
    std::string name;  // UTF-8.
    std::string code;  // Three letters, for the scoreboard.
    replay::Kit home, away;
    sim::Formation formation = sim::Formation::balanced;
    sim::Style style = sim::Style::balanced;
    bool operator==(const Team&) const = default;
};

/// The teams of teams.toml, in its order; the first two play the default match. A mistake throws, with the
/// file, the line and what was expected.
std::vector<Team> load_teams(const Assets& assets);
std::vector<Team> parse_teams(std::string_view text, const std::string& file_name);

/// By name or three-letter code, in any letter case.
std::optional<int> find_team(std::span<const Team> teams, std::string_view name);

/// How the team plays when the computer runs it at `level`.
inline sim::TeamSetup team_setup(const Team& team, sim::Level level) {
    return {level, team.formation, team.style};
}

/// Dresses both teams, their keepers and the referee so that no shirt is mistaken for another or for the
/// turf, with normal colour vision or without. Any two teams may meet, and a team may meet itself.
replay::Fixture make_fixture(const Team& home, const Team& away, const sim::Setup& setup,
                             replay::TimeOfDay time_of_day);

}  // namespace rotofoot::data
