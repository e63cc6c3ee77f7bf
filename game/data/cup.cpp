#include "game/data/cup.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

#include "game/data/names.hpp"

namespace rotofoot::data {
namespace {

constexpr int quarter_finals = cup_teams / 2;

/// std::shuffle differs between libraries, and a seed must give the same draw everywhere.
void shuffle_teams(std::vector<Team>& teams, std::mt19937_64& random) {
    for (std::size_t left = teams.size(); left > 1; --left)
        std::swap(teams[left - 1], teams[random() % left]);
}

}  // namespace

std::optional<int> winning_side(const CupResult& result) {
    const std::pair home{result.goals[0], result.penalties[0]};
    const std::pair away{result.goals[1], result.penalties[1]};
    if (home == away) return std::nullopt;
    return home > away ? 0 : 1;
}

Cup draw_cup(std::span<const Team> teams, int own_team, const CupOptions& options) {
    std::vector<Team> field(teams.begin(), teams.end());
    for (const Team& guest : load_teams({})) {
        const auto is_guest = [&](const Team& team) { return same_word(team.name, guest.name); };
        if (field.size() < cup_teams && std::ranges::none_of(field, is_guest)) field.push_back(guest);
    }
    std::mt19937_64 random(options.seed);
    field.erase(field.begin() + own_team);
    shuffle_teams(field, random);

    Cup cup{.own_team = static_cast<int>(random() % cup_teams), .options = options};
    field.insert(field.begin() + cup.own_team, teams[own_team]);
    std::copy_n(field.begin(), cup_teams, cup.teams.begin());
    return cup;
}

std::optional<int> tie_team(const Cup& cup, int tie, int side) {
    if (tie < quarter_finals) return 2 * tie + side;
    return tie_winner(cup, 2 * (tie - quarter_finals) + side);
}

std::optional<int> tie_winner(const Cup& cup, int tie) {
    if (tie >= std::ssize(cup.results)) return std::nullopt;
    return tie_team(cup, tie, winning_side(cup.results[tie]).value());
}

std::optional<int> next_tie(const Cup& cup) {
    if (cup.results.size() == cup_ties) return std::nullopt;
    return static_cast<int>(cup.results.size());
}

std::optional<int> own_side(const Cup& cup, int tie) {
    for (const int side : {0, 1}) {
        if (tie_team(cup, tie, side) == cup.own_team) return side;
    }
    return std::nullopt;
}

sim::Setup tie_setup(const Cup& cup, int tie) {
    const CupOptions& options = cup.options;
    std::mt19937_64 seeds(~options.seed);
    seeds.discard(tie);
    sim::Setup setup{seeds(), sim::Mode::knockout, options.team_size, options.half_seconds, options.turf};
    for (const int side : {0, 1}) {
        setup.teams[side] = team_setup(cup.teams[tie_team(cup, tie, side).value()], options.level);
    }
    return setup;
}

replay::Fixture tie_fixture(const Cup& cup, int tie) {
    return make_fixture(cup.teams[tie_team(cup, tie, 0).value()], cup.teams[tie_team(cup, tie, 1).value()],
                        tie_setup(cup, tie), cup.options.time_of_day);
}

void record_result(Cup& cup, const CupResult& result) {
    if (!next_tie(cup)) throw std::runtime_error("the cup is over");
    if (!winning_side(result)) throw std::runtime_error("a cup tie needs a winner");
    cup.results.push_back(result);
}

std::optional<int> champion(const Cup& cup) {
    return tie_winner(cup, cup_ties - 1);
}

bool is_knocked_out(const Cup& cup, int team) {
    for (int tie = 0; tie < std::ssize(cup.results); ++tie) {
        const bool played = tie_team(cup, tie, 0) == team || tie_team(cup, tie, 1) == team;
        if (played && tie_winner(cup, tie) != team) return true;
    }
    return false;
}

}  // namespace rotofoot::data
