#include "game/data/teams.hpp"

#include <set>

#include "engine/platform/files.hpp"
#include "game/data/colour_vision.hpp"
#include "game/data/kits.hpp"
#include "tests/support/fuzzing.hpp"

namespace rotofoot::data {
namespace {

constexpr std::array every_turf{sim::Turf::dry, sim::Turf::wet, sim::Turf::icy};

std::string teams_text(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += "[[team]]\nname = 'T" + std::to_string(i) + "'\ncode = 'TTT'\nhome.shirt = '#00f'\n";
    }
    return text;
}

void check_no_clash(const replay::Fixture& fixture) {
    const auto& [home, away] = fixture.sides;
    const std::array shirts{home.kit.shirt, away.kit.shirt, home.keeper_shirt, away.keeper_shirt,
                            fixture.referee_shirt};
    float from_turf = 1000;
    float between_shirts = 1000;
    for (std::size_t i = 0; i < shirts.size(); ++i) {
        from_turf =
            std::min(from_turf, least_difference(shirts[i], turf_colour(fixture.turf, fixture.time_of_day)));
        for (std::size_t j = 0; j < i; ++j)
            between_shirts = std::min(between_shirts, least_difference(shirts[i], shirts[j]));
    }
    INFO(home.name << " v " << away.name << " on turf " << static_cast<int>(fixture.turf) << " at time "
                   << static_cast<int>(fixture.time_of_day));
    CHECK(from_turf >= gap_from_turf);
    CHECK(between_shirts >= gap_between_shirts);
    CHECK(least_difference(shirts[0], shirts[1]) >= gap_between_teams);
}

TEST_CASE("the built-in teams fill a cup, and show every formation and style") {
    const std::vector<Team> teams = load_teams({});
    CHECK(teams.size() >= 8);
    std::set<std::string> codes;
    std::set<sim::Formation> formations;
    std::set<sim::Style> styles;
    for (const Team& team : teams) {
        codes.insert(team.code);
        formations.insert(team.formation);
        styles.insert(team.style);
    }
    CHECK(codes.size() == teams.size());
    CHECK(formations.size() == 5);
    CHECK(styles.size() == 7);
}

TEST_CASE("teams as people save them") {
    const std::vector<Team> teams = parse_teams(
        "\xEF\xBB\xBF[[Team]]\r\nName = \" Fußball Zürich-Süd é \"\r\nCODE = 'zÜr'\r\nStyle = \"Wings\"\r\n"
        "[Team.Home]\r\nShirt = \"#FF8000\"\r\ntrim = \"0a0b0c\"\r\n" +
            teams_text(1),
        "t");
    const replay::Kit kit{{255, 128, 0}, {10, 11, 12}, {255, 128, 0}, {255, 128, 0}};
    CHECK(teams.at(0) ==
          Team{"Fußball Zürich-Süd é", "ZÜR", kit, kit, sim::Formation::balanced, sim::Style::wings});
    CHECK(teams.at(1).home.shirt == gfx::Rgb{0, 0, 255});
}

TEST_CASE("accents typed apart from their letters are joined to them") {
    const std::vector<Team> teams = parse_teams(teams_text(1) + R"([[team]]
name = "Se\u0308 Ne\u0301du\u0308 Bec\u0327se\u0301 A\u030Are"
code = "A\u030ARE"
home.shirt = "#fff")",
                                                "t");
    CHECK(teams.at(1).name == "Së Nédü Beçsé Åre");
    CHECK(teams.at(1).code == "ÅRE");
}

TEST_CASE("a mistake in the teams names its line and what was expected") {
    const auto [team, message] = GENERATE(table<std::string, std::string>({
        {"code = 'NEW'", "t:9: name is missing"},
        {"name = 't1'", "t:10: \"t1\" is taken"},
        {"name = 'Twenty-one characters'",
         "t:10: name is \"Twenty-one characters\"; expected 1 to 20 characters"},
        {"name = \"Two\\nlines\"", "t:10: name is \"Two\\nlines\""},
        {"name = 'N'\ncode = 'LONG'", "t:11: code is \"LONG\"; expected three letters"},
        {"name = 'N'\ncode = 'NEW'\nhome = 'red'", "t:12: home is \"red\"; expected a kit"},
        {"name = 'N'\ncode = 'NEW'\nhome.shirt = '#12345'", "t:12: shirt is \"#12345\"; expected a colour"},
        {"name = 'N'\ncode = 'NEW'\nhome.shirt = '#123'\nstyle = 'fast'",
         "t:13: style is \"fast\"; expected balanced, passing"},
        {"formaton = 'wide'", "t:10: unknown key \"formaton\"; expected name, code"},
        {"home.shirt = #1c48f0", "t:10: expected a value; a colour goes in quotes"},
        {"[team]", "t:10: expected [[team]], in double brackets"},
        {"name = New", "t:10: expected key = value"},
        {"[[teams]]", "t:10: found \"teams\"; expected [[team]]"},
    }));
    CHECK_THROWS_WITH(parse_teams(teams_text(2) + "[[team]]\n" + team, "t"), mentions(message));
}

TEST_CASE("there are 2 to 64 teams") {
    CHECK(parse_teams(teams_text(64), "t").size() == 64);
    const int count = GENERATE(0, 1, 65);
    CHECK_THROWS_WITH(parse_teams(teams_text(count), "t"),
                      "t: expected 2 to 64 teams, but found " + std::to_string(count));
}

TEST_CASE("the first version's teams file still reads") {
    const std::vector<Team> teams =
        parse_teams(platform::read_text(test::fixture_file("version-1/teams.toml")), "t");
    REQUIRE(teams.size() == 2);
    CHECK(teams[1].name == "Cobalt Quay");
    CHECK(teams[1].away.shirt == gfx::Rgb{0xFF, 0xD2, 0x1E});
    CHECK(teams[1].style == sim::Style::passing);
}

void fuzz_teams(int rounds) {
    test::fuzz(platform::read_file(test::fixture_file("version-1/teams.toml"), platform::megabyte), rounds,
               [](const test::Bytes& bytes) {
                   const std::vector<Team> teams = parse_teams(test::text_of(bytes), "fuzzed");
                   check_no_clash(make_fixture(teams.at(0), teams.at(1), {}, {}));
               });
}

TEST_CASE("injured teams are read or refused") {
    fuzz_teams(300);
}
TEST_CASE("very many injured teams are read or refused", "[.soak]") {
    fuzz_teams(30'000);
}

TEST_CASE("each kind of colour blindness confuses its own pair of colours") {
    CHECK(difference({0, 0, 0}, {255, 255, 255}, Vision::normal) == Approx(100).margin(0.1));
    CHECK(difference({255, 0, 0}, {0, 255, 0}, Vision::normal) == Approx(170.6).margin(0.5));
    const auto [vision, a, b] =
        GENERATE(table<Vision, gfx::Rgb, gfx::Rgb>({{Vision::protanopia, {216, 30, 44}, {46, 102, 48}},
                                                    {Vision::deuteranopia, {176, 16, 48}, {56, 116, 52}},
                                                    {Vision::tritanopia, {20, 130, 255}, {0, 164, 140}}}));
    CHECK(difference(a, b, Vision::normal) > 80);
    CHECK(difference(a, b, vision) < 20);
}

TEST_CASE("no pairing of built-in teams clashes, on any turf, at any time, for any eyes") {
    const auto time = static_cast<replay::TimeOfDay>(GENERATE(0, 1, 2));
    const std::vector<Team> teams = load_teams({});
    for (const sim::Turf turf : every_turf) {
        for (const Team& home : teams) {
            for (const Team& away : teams) check_no_clash(make_fixture(home, away, {.turf = turf}, time));
        }
    }
}

TEST_CASE("on dry grass every host wears its home kit, and the default match is red against blue") {
    const std::vector<Team> teams = load_teams({});
    for (const Team& home : teams) {
        for (const Team& away : teams) {
            INFO(home.name << " v " << away.name);
            const replay::Fixture fixture = make_fixture(home, away, {}, {});
            CHECK((fixture.sides[0].kit == home.home));
            CHECK(
                (fixture.sides[1].kit.trim == away.home.trim || fixture.sides[1].kit.trim == away.away.trim));
        }
    }
    const auto [red, blue] =
        make_fixture(teams[0], teams[1], {.turf = GENERATE(from_range(every_turf))}, {}).sides;
    CHECK(red.kit.shirt.r > 2 * std::max(red.kit.shirt.g, red.kit.shirt.b));
    CHECK(blue.kit.shirt.b > 2 * std::max(blue.kit.shirt.r, blue.kit.shirt.g));
}

TEST_CASE("teams in any colours at all can meet") {
    std::mt19937 random(7);
    const auto any_team = [&] {
        const auto channel = [&] { return static_cast<std::uint8_t>(random()); };
        const replay::Kit kit{{channel(), channel(), channel()}};
        return Team{"Any", "ANY", kit, kit};
    };
    for (int round = 0; round < 300; ++round) {
        const sim::Turf turf = every_turf[round % 3];
        const auto time = static_cast<replay::TimeOfDay>(round / 3 % 3);
        const Team camouflaged{"Turf", "TUR", {turf_colour(turf, time)}, {turf_colour(turf, time)}};
        const Team home = round < 18 ? camouflaged : any_team();
        check_no_clash(make_fixture(home, round % 2 == 0 ? home : any_team(), {.turf = turf}, time));
    }
}

}  // namespace
}  // namespace rotofoot::data
