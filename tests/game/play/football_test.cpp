#include <bit>
#include <cstdio>

#include "tests/game/play/people.hpp"
#include "tests/game/play/survey.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::play {
namespace {

using people::Script;
using sim::Level;

constexpr std::array tricks{
    Script::run_and_shoot, Script::lob_from_halfway,   Script::diagonal_shot, Script::spin, Script::backwards,
    Script::spam,          Script::slide_at_everything};

Survey survey_of(Level home, Level away, std::uint64_t first_seed, int matches) {
    Survey survey;
    add_matches(survey, {.seed = first_seed, .teams = {{{home}, {away}}}}, matches);
    return survey;
}

void check_figure(const char* name, double value, double low, double high, bool print) {
    if (print) std::printf("%-44s %7.2f   (%g to %g)\n", name, value, low, high);
    INFO(name << " is " << value);
    CHECK((value >= low && value <= high));
}

void check_table(const Survey& s, bool print) {
    INFO(s.fault);
    CHECK(s.fault.empty());
    check_figure("Goals a match", s.goals / s.matches, 3, 6, print);
    check_figure("Shots", s.shots / s.matches, 12, 26, print);
    check_figure("On target, %", 100 * s.on_target / s.shots, 45, 70, print);
    check_figure("Passes", s.passes / s.matches, 40, 90, print);
    check_figure("Completed, %", 100 * s.passes_completed / s.passes, 65, 85, print);
    check_figure("Fouls", s.fouls / s.matches, 0.5, 5, print);
    check_figure("Corners", s.corners / s.matches, 1, 10, print);
    check_figure("Goals from a team's own half, %", 100 * s.goals_from_own_half / s.goals, 0, 3, print);
    check_figure("Own goals, %", 100 * s.own_goals / s.goals, 0, 5, print);
    check_figure("Open play, %", 100 * s.in_play / s.samples, 75, 100, print);
    check_figure("Five or more within 4 m of the ball, %", 100 * s.crowded / s.in_play, 0, 5, print);
    check_figure("Longest stay in one place, s", s.longest_stay, 0, 7.9, print);
}

/// Matches that go through every size, turf, level, formation and style.
Survey soak(int matches, int half_seconds) {
    Survey survey;
    for (int i = 0; i < matches; ++i) {
        const auto team = [&](int mixer) {
            return sim::TeamSetup{static_cast<Level>(mixer % 3), static_cast<sim::Formation>(mixer / 2 % 5),
                                  static_cast<sim::Style>(mixer % 7)};
        };
        add_matches(survey,
                    {.seed = static_cast<std::uint64_t>(i),
                     .mode = i % 7 < 2 ? sim::Mode::knockout : sim::Mode::match,
                     .team_size = sim::min_team_size + i % 10,
                     .half_seconds = half_seconds,
                     .turf = static_cast<sim::Turf>(i % 3),
                     .teams = {team(i / 3), team(i / 11)}},
                    1);
    }
    return survey;
}

/// FNV-1a over every event of a match and the exact place where it happened.
std::uint64_t fingerprint(const sim::Setup& setup) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (Match match = start_match(setup); !finished(match);) {
        for (const sim::Event& event : advance(match)) {
            for (const std::uint32_t word :
                 {static_cast<std::uint32_t>(event.kind), static_cast<std::uint32_t>(event.tick),
                  std::bit_cast<std::uint32_t>(event.position.x),
                  std::bit_cast<std::uint32_t>(event.position.y)}) {
                hash = (hash ^ word) * 0x100000001B3U;
            }
        }
    }
    return hash;
}

}  // namespace

// Any change to the football changes these. They must then be the same with every compiler and build type.
TEST_CASE("A seed gives the same match everywhere", "[determinism]") {
    CHECK(fingerprint({.seed = 1}) == 0xABF5908700714EE8U);
    CHECK(fingerprint({.seed = 2, .team_size = 11, .half_seconds = 30, .turf = sim::Turf::wet}) ==
          0x3517F881F89F8DFFU);
    CHECK(fingerprint({.seed = 3,
                       .mode = sim::Mode::knockout,
                       .team_size = 2,
                       .half_seconds = 5,
                       .turf = sim::Turf::icy}) == 0xEC7933197ECA4692U);
}

TEST_CASE("Default matches look like football") {
    check_table(survey_of(Level::normal, Level::normal, 0, 24), false);
}

TEST_CASE("Each level beats the one below") {
    CHECK(survey_of(Level::hard, Level::normal, 100, 16).home_share() >= 0.7);
    CHECK(survey_of(Level::easy, Level::normal, 100, 6).home_share() <= 0.3);
}

TEST_CASE("Matches of every size and turf end without a fault or a stall") {
    const Survey survey = soak(30, 20);
    INFO(survey.fault);
    CHECK(survey.fault.empty());
    CHECK(survey.longest_stay < 8);
}

TEST_CASE("Cheap tricks lose to normal, and sensible play beats easy") {
    double wins = 0;
    for (const Script trick : tricks) {
        CAPTURE(static_cast<int>(trick));
        const double rate = people::win_rate(trick, Level::normal, 0, 10);
        wins += rate;
        // Loose, for so few matches. The soak below holds each to a quarter.
        CHECK(rate < 0.45);
    }
    CHECK(wins / tricks.size() < 0.25);
    CHECK(people::win_rate(Script::sensible, Level::easy, 0, 3) > 0.5);
}

TEST_CASE("A side whose person does nothing concedes, and the match ends") {
    sim::Setup setup;
    setup.teams[1].level = Level::easy;
    CHECK(winner(people::play_as(Script::idle, setup)) == 1);
}

TEST_CASE("The table of figures", "[.soak][table]") {
    const Survey even = survey_of(Level::normal, Level::normal, 50'000, 1000);
    check_table(even, true);
    check_figure("Goalless matches, %", 100 * even.goalless / even.matches, 0, 6, true);
    check_figure("Home share of decided matches, %", 100 * even.home_share(), 45, 55, true);
    check_figure("Hard over normal, %", 100 * survey_of(Level::hard, Level::normal, 60'000, 200).home_share(),
                 70, 100, true);
    check_figure("Normal over easy, %", 100 * survey_of(Level::normal, Level::easy, 70'000, 200).home_share(),
                 70, 100, true);
}

TEST_CASE("Scripted people, at length", "[.soak][people]") {
    constexpr std::array names{"Run straight and shoot", "Lob from halfway",  "One diagonal shot",
                               "Spin the mouse",         "Dribble backwards", "Spam the buttons",
                               "Slide at everything"};
    for (std::size_t i = 0; i < tricks.size(); ++i) {
        check_figure(names[i], 100 * people::win_rate(tricks[i], Level::normal, 80'000, 200), 0, 24.9, true);
    }
    check_figure("Sensible against easy", 100 * people::win_rate(Script::sensible, Level::easy, 80'000, 200),
                 60, 100, true);
    check_figure("Sensible against normal",
                 100 * people::win_rate(Script::sensible, Level::normal, 80'000, 200), 5, 70, true);
}

TEST_CASE("Ten thousand matches", "[.soak][matches]") {
    const Survey survey = soak(10'000, 90);
    INFO(survey.fault);
    CHECK(survey.fault.empty());
    check_figure("Longest stay in one place, s", survey.longest_stay, 0, 7.9, true);
}

}  // namespace rotofoot::play
