#include <algorithm>
#include <fstream>

#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "tests/desktop/x_desktop.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;

namespace {

struct Terminal {
    test::TemporaryFolder home;

    [[nodiscard]] test::Output run(const std::string& arguments, const std::string& environment = {}) const {
        return test::shell("cd '" + home.path().string() + "' && timeout 120 " +
                           test::game_command(home.path(), arguments, environment));
    }
    [[nodiscard]] gfx::Image picture(const std::string& arguments) const {
        const test::Output output = run(arguments + " --screenshot shot.png");
        CAPTURE(output.text);
        REQUIRE(output.status == 0);
        return platform::load_image(home.path() / "shot.png");
    }
};

}  // namespace

TEST_CASE("a bad argument gets one line that names it, and a non-zero exit") {
    const auto [arguments, named] = GENERATE(
        std::pair{"--quality blurry", "nearest or filtered"},
        std::pair{"match --resolution 100x100", "320x200"}, std::pair{"--seed -1", "--seed"},
        std::pair{"--scale 0", "--scale"}, std::pair{"--at 3", "--screenshot"},
        std::pair{"--screenshot a.png --at nan", "--at"}, std::pair{"macth", "macth"},
        std::pair{"simulate --team-size 12", "2 to 11"},
        std::pair{"replay missing.rfreplay", "missing.rfreplay"}, std::pair{"lab missing.png", "missing.png"},
        std::pair{"match --home-team Nobody", "Nobody"}, std::pair{"--assets nowhere", "nowhere"},
        std::pair{"--screenshot no/such/folder.png", "folder.png"},
        std::pair{"--screenshot --mute", "a path"}, std::pair{"export-assets ''", "DIR"},
        std::pair{"--team-size 5 match", "'--team-size'"},
        std::pair{"simulate --trace a --save a", "different"},
        std::pair{"simulate --assets nowhere", "nowhere"});
    CAPTURE(arguments);
    const test::Output output = Terminal().run(arguments);
    CHECK(output.status > 0);
    CHECK_THAT(output.text, mentions(named));
    CHECK(output.text.find('\n') == std::string::npos);
}

TEST_CASE("with no display the game says so, while help and the version still work") {
    const Terminal terminal;
    const test::Output output = terminal.run("match");
    CHECK(output.status == 1);
    CHECK_THAT(output.text, mentions("display"));
    CHECK_THAT(terminal.run("--help").text, mentions("--resolution"));
    CHECK_THAT(terminal.run("simulate --help").text, mentions("--trace"));
    CHECK_THAT(terminal.run("--version").text, mentions("rotofoot 0."));
}

TEST_CASE("a screenshot follows from the seed, the quality and the resolution") {
    const Terminal terminal;
    const gfx::Image first = terminal.picture("match --seed 10 --at 9");
    CHECK(first == terminal.picture("--seed 010 match --at 9 --quality Filtered"));
    CHECK_FALSE(first == terminal.picture("match --seed 11 --at 9"));
    CHECK_FALSE(first == terminal.picture("match --seed 10 --at 9 --quality nearest"));
    CHECK(terminal.picture("--resolution 333x201").width == 333);
}

TEST_CASE("options override the settings file, and a broken one stops nothing and is left as it is") {
    const Terminal terminal;
    const auto file = terminal.home.path() / "réglages.toml";
    std::ofstream(file) << "resolution = \"320x200\"\n";
    CHECK(terminal.picture("--config réglages.toml").width == 320);
    CHECK(terminal.picture("--config réglages.toml --resolution 400x300").width == 400);

    std::ofstream(file) << "\nquality = \"filtred\"\n";
    const test::Output output = terminal.run("--config réglages.toml --screenshot shot.png");
    CHECK(output.status == 0);
    CHECK_THAT(output.text, mentions("réglages.toml") && mentions("2") && mentions("nearest or filtered"));
    CHECK(platform::read_text(file) == "\nquality = \"filtred\"\n");
}

TEST_CASE("output that cannot be written is a failure") {
    CHECK(Terminal().run("--version >/dev/full").status == 1);
    CHECK(Terminal().run("simulate --trace trace.csv 2>/dev/null >&- && true").status == 1);
}

TEST_CASE("a damaged cup that is asked for by name gets a message and a non-zero exit") {
    const Terminal terminal;
    const auto folder = terminal.home.path() / ".local/share/rotofoot";
    create_directories(folder);
    std::ofstream(folder / "cup.rfcup") << "RFCUPRUN";
    // An empty variable counts as unset.
    const test::Output output = terminal.run("cup --screenshot shot.png", "XDG_DATA_HOME=");
    CHECK(output.status == 1);
    CHECK_THAT(output.text, mentions("cup.rfcup"));
}

TEST_CASE("with no sound card and no home folder the game says so once each, and plays on") {
    const test::TemporaryFolder folder;
    const auto log = folder.path() / "log";
    test::Process game(test::game_command("/dev/null", "match 2>'" + log.string() + "'",
                                          "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none"));
    const auto lines = [&] { return exists(log) ? std::ranges::count(platform::read_text(log), '\n') : 0; };
    REQUIRE(test::eventually([&] { return lines() >= 2; }));
    test::wait_seconds(0.3);
    CHECK_FALSE(game.exit_status());
    CHECK(lines() == 2);
    CHECK_THAT(platform::read_text(log), mentions("nothing can be saved") && mentions("sound"));
}
