#include "game/data/cup.hpp"

#include <set>

#include "engine/platform/files.hpp"
#include "game/replay/envelope.hpp"
#include "tests/support/fuzzing.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::data {
namespace {

constexpr CupResult home_win{{2, 0}};
constexpr CupResult away_win_on_penalties{{1, 1}, {3, 4}};

Cup cup_after(std::initializer_list<CupResult> results) {
    Cup cup = draw_cup(load_teams({}), 2,
                       {UINT64_MAX - 5, sim::Level::hard, 5, 60, sim::Turf::wet, replay::TimeOfDay::night});
    for (const CupResult& result : results) record_result(cup, result);
    return cup;
}

TEST_CASE("a draw holds eight different teams, the person's among them, however few there were") {
    std::vector<Team> teams = load_teams({});
    teams.resize(GENERATE(2, 8, 10));
    teams[1].name = "Mine";
    std::set<int> own_places;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Cup cup = draw_cup(teams, 1, {seed});
        std::set<std::string> drawn;
        for (const Team& team : cup.teams) drawn.insert(team.name);
        CHECK(drawn.size() == 8);
        CHECK(cup.teams[cup.own_team].name == "Mine");
        CHECK(cup == draw_cup(teams, 1, {seed}));
        own_places.insert(cup.own_team);
    }
    CHECK(own_places.size() > 2);
}

TEST_CASE("winners go through, round by round, to a champion") {
    Cup cup = cup_after({home_win, away_win_on_penalties, home_win});
    cup.own_team = 3;
    CHECK(next_tie(cup) == 3);
    CHECK((tie_team(cup, 4, 0) == 0 && tie_team(cup, 4, 1) == 3 && tie_team(cup, 5, 0) == 4));
    CHECK_FALSE(tie_team(cup, 5, 1));
    CHECK((own_side(cup, 4) == 1 && !own_side(cup, 0) && !own_side(cup, 6)));
    CHECK_THROWS(record_result(cup, {{1, 1}}));

    for (const CupResult& result : {home_win, away_win_on_penalties, home_win}) record_result(cup, result);
    CHECK_FALSE(champion(cup));
    CHECK(tie_fixture(cup, 6).sides[0].name == cup.teams[3].name);
    CHECK(tie_setup(cup, 6).teams[1].style == cup.teams[4].style);
    CHECK(tie_setup(cup, 6).mode == sim::Mode::knockout);
    CHECK(tie_setup(cup, 6).seed != tie_setup(cup, 5).seed);
    record_result(cup, home_win);
    CHECK(champion(cup) == 3);
    for (int team = 0; team < cup_teams; ++team) CHECK(is_knocked_out(cup, team) == (team != 3));
    CHECK_FALSE(next_tie(cup));
    CHECK_THROWS(record_result(cup, home_win));
}

TEST_CASE("a cup resumes, and no save wipes out results that were not given up") {
    const test::TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "cup.rfcup";
    const auto files = [&] {
        return std::vector<std::filesystem::path>(std::filesystem::directory_iterator(folder.path()), {});
    };
    CHECK_FALSE(load_cup(file));
    const Cup further = cup_after({home_win, away_win_on_penalties});
    for (const Cup& cup : {cup_after({}), cup_after({home_win}), further}) {
        save_cup(file, cup);
        CHECK(load_cup(file) == cup);
    }
    CHECK(files().size() == 1);

    SECTION("a new cup replaces the old") {
        save_cup(file, cup_after({}), further);
        CHECK(files().size() == 1);
    }
    SECTION("another copy's results are set aside, by a result or by a new draw") {
        save_cup(file, GENERATE(false, true) ? cup_after({home_win}) : cup_after({}), cup_after({}));
        REQUIRE(files().size() == 2);
        CHECK(load_cup(files()[files()[0] == file ? 1 : 0]) == further);
    }
    SECTION("so is a file that cannot be read") {
        resize_file(file, 100);
        CHECK_THROWS_WITH(load_cup(file), mentions("cup.rfcup: is truncated"));
        save_cup(file, cup_after({}));
        CHECK(files().size() == 2);
    }
}

TEST_CASE("a changed or newer cup file says so") {
    test::Bytes bytes = encode_cup(cup_after({home_win}));
    bytes.back() ^= 2;
    CHECK_THROWS_WITH(decode_cup(bytes, "cup"), mentions("cup: is damaged"));
    bytes[8] = 2;
    CHECK_THROWS_WITH(decode_cup(bytes, "cup"), mentions("cup: is from a newer version"));
}

TEST_CASE("the first version's cup still opens") {
    const Cup cup = load_cup(test::fixture_file("version-1/cup.rfcup")).value();
    CHECK(cup.options == cup_after({}).options);
    CHECK(cup.results == std::vector{home_win, away_win_on_penalties});
    CHECK(cup.teams[cup.own_team].name == "Sol de Azafrán");
    CHECK(cup.teams[cup.own_team].away.shirt == gfx::Rgb{0x5A, 0x1E, 0x96});
}

void fuzz_cups(int rounds) {
    const test::Bytes file =
        encode_cup(cup_after({home_win, home_win, home_win, home_win, away_win_on_penalties}));
    test::fuzz({file.begin() + replay::envelope_size, file.end()}, rounds, [](const test::Bytes& contents) {
        Cup cup = decode_cup(replay::seal({"RFCUPRUN"}, contents), "fuzzed");
        while (const auto tie = next_tie(cup)) {
            REQUIRE(tie_fixture(cup, *tie).pitch.half_length > 0);
            record_result(cup, home_win);
        }
        REQUIRE(champion(cup));
    });
}

TEST_CASE("injured cups with sound checksums are refused or can be played out") {
    fuzz_cups(300);
}
TEST_CASE("very many injured cups are refused or can be played out", "[.soak]") {
    fuzz_cups(30'000);
}

}  // namespace
}  // namespace rotofoot::data
