#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/data/teams.hpp"

namespace rotofoot::data {

inline constexpr int cup_teams = 8;
/// Ties 0 to 3 are the quarter-finals, 4 and 5 the semi-finals and 6 the final. They are played in order.
inline constexpr int cup_ties = cup_teams - 1;

struct CupOptions {
    std::uint64_t seed = 0;
    sim::Level level = sim::Level::normal;
    int team_size = 6;
    int half_seconds = 90;
    sim::Turf turf = sim::Turf::dry;
    replay::TimeOfDay time_of_day = replay::TimeOfDay::day;
    bool operator==(const CupOptions&) const = default;
};

/// Home first.
struct CupResult {
    std::array<std::uint8_t, 2> goals{};
    std::array<std::uint8_t, 2> penalties{};  // The shoot-out's score, when the goals are level.
    bool operator==(const CupResult&) const = default;
};

/// 0 for the home side and 1 for the away side. Empty when all is level.
std::optional<int> winning_side(const CupResult& result);

/// It holds its teams whole, so a saved cup does not depend on teams.toml.
struct Cup {
    std::array<Team, cup_teams> teams;  // In bracket order: 0 meets 1, 2 meets 3...
    int own_team = 0;                   // The person's, in `teams`.
    CupOptions options;
    std::vector<CupResult> results;  // Of the ties played so far.
    bool operator==(const Cup&) const = default;
};

/// Draws seven opponents for `teams[own_team]`, and the bracket, from the seed. Built-in teams make up the
/// number when there are fewer than eight.
Cup draw_cup(std::span<const Team> teams, int own_team, const CupOptions& options);

/// Who plays at home (side 0) or away (side 1) in a tie, as an index in Cup::teams, once that is decided.
std::optional<int> tie_team(const Cup& cup, int tie, int side);
std::optional<int> tie_winner(const Cup& cup, int tie);

/// The tie to play now. Empty once the final is played.
std::optional<int> next_tie(const Cup& cup);

/// The side that the person's team takes in a tie, if it is in it.
std::optional<int> own_side(const Cup& cup, int tie);

/// The knockout match for a tie whose teams are known. Each tie has a seed of its own.
sim::Setup tie_setup(const Cup& cup, int tie);
replay::Fixture tie_fixture(const Cup& cup, int tie);

/// Settles the next tie. Throws if there is none, or if the result has no winner.
void record_result(Cup& cup, const CupResult& result);

std::optional<int> champion(const Cup& cup);
bool is_knocked_out(const Cup& cup, int team);

std::vector<std::uint8_t> encode_cup(const Cup& cup);
Cup decode_cup(std::span<const std::uint8_t> bytes, const std::string& file_name);

/// Empty when there is no such file. Throws when it is truncated, damaged or from a newer version.
std::optional<Cup> load_cup(const std::filesystem::path& file);

/// Save after the draw and after each result. `replaced` is the cup that the person was shown until now. A
/// file that cannot be read, or that holds other results, as another running copy's may, is first set aside
/// under a dated name.
void save_cup(const std::filesystem::path& file, const Cup& cup, const std::optional<Cup>& replaced = {});

}  // namespace rotofoot::data
