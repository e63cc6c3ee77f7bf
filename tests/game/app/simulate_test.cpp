#include "game/app/simulate.hpp"

#include <algorithm>
#include <sstream>

#include "engine/platform/files.hpp"
#include "game/data/replay_library.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::app {
namespace {

std::vector<std::string> csv_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::vector<std::string> simulated_rows(const SimulateOptions& options) {
    std::ostringstream csv;
    simulate(options, csv);
    return csv_lines(csv.str());
}

}  // namespace

TEST_CASE("Simulate prints a header and a row a match, each of which its seed alone decides") {
    const auto rows = simulated_rows({.setup = {.seed = 7, .half_seconds = 20}, .matches = 3});
    REQUIRE(rows.size() == 4);
    CHECK(
        rows[0] ==
        "seed,home_goals,home_shots,home_on_target,home_passes,home_passes_completed,home_fouls,home_corners,"
        "home_possession,away_goals,away_shots,away_on_target,away_passes,away_passes_completed,away_fouls,"
        "away_corners,away_possession");
    CHECK(rows[3].starts_with("9,"));
    CHECK(std::ranges::count(rows[3], ',') == 16);
    CHECK(rows[3] == simulated_rows({.setup = {.seed = 9, .half_seconds = 20}})[1]);
}

TEST_CASE("Simulate writes a trace and a replay of the match that it reports") {
    const test::TemporaryFolder folder;
    const sim::Setup setup{.seed = 4, .team_size = 2, .half_seconds = 5};
    const auto trace_file = folder.path() / "trace.csv";
    const auto replay_file = folder.path() / "match.rfreplay";
    CHECK(simulated_rows({setup, 1, platform::to_utf8(trace_file), platform::to_utf8(replay_file)}) ==
          simulated_rows({setup}));

    const auto trace = csv_lines(platform::read_text(trace_file));
    REQUIRE(trace.size() > 500);
    CHECK(trace[0] == "match,time,phase,entity,team,x,y,z");
    CHECK(trace[1] == "1,0.0,kick_off,ball,,0.00,0.00,0.00");
    CHECK(trace[2].starts_with("1,0.0,kick_off,1,home,-18.00,"));
    CHECK(trace[6].starts_with("1,0.1,"));
    CHECK(replay::duration(data::load_replay(replay_file)) ==
          Approx(static_cast<double>(trace.size()) / 50).margin(0.2));
}

TEST_CASE("Simulate reports bad options and failed writes") {
    const test::TemporaryFolder folder;
    CHECK_THROWS_WITH(simulated_rows({.matches = 0}), mentions("at least 1"));
    CHECK_THROWS_WITH(simulated_rows({.trace_file = platform::to_utf8(folder.path() / "missing" / "t.csv")}),
                      mentions("t.csv"));
    std::ostream closed(nullptr);
    CHECK_THROWS_WITH(simulate({}, closed), mentions("cannot be written"));
}

}  // namespace rotofoot::app
