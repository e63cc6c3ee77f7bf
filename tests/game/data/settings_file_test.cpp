#include "game/data/settings_file.hpp"

#include "engine/platform/files.hpp"
#include "game/data/names.hpp"
#include "tests/support/fuzzing.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::data {
namespace {

/// Nothing in it is as by default.
Settings unusual_settings() {
    Settings settings{
        gfx::Quality::nearest,
        {320, 200},
        true,
        false,
        false,
        true,
        {1, 2, 3, 4},
        10,
        false,
        false,
        {},
        {"Étoile \"V\" \\ #1", "Quay", 11, sim::Level::hard, 45, sim::Turf::icy, replay::TimeOfDay::night}};
    settings.bindings.follow_layout = false;
    std::swap(settings.bindings.buttons[0], settings.bindings.buttons[4]);
    return settings;
}

struct SettingsOnDisk {
    test::TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "settings.toml";

    /// What the file holds after one change is saved onto `text`.
    template <typename Change>
    std::string after(std::string_view text, Change change) const {
        platform::save_text(file, text);
        Settings changed;
        change(changed);
        save_settings(file, {}, changed);
        return platform::read_text(file);
    }
};

TEST_CASE("a resolution is two numbers within the limits") {
    for (const char* text : {"800x600", "800X600", " 800 x 600 ", "800×600"})
        CHECK(parse_resolution(text) == gfx::Size{800, 600});
    for (const char* text :
         {"", "800", "800x", "319x200", "1920x1081", "800x600x2", "-800x600", "99999999999x600"})
        CHECK_FALSE(parse_resolution(text));
}

TEST_CASE_METHOD(SettingsOnDisk, "every setting is saved and read back, from a first save with comments") {
    CHECK(load_settings(file).problems.empty());
    const std::filesystem::path nested = folder.path() / "new" / "mine.toml";
    save_settings(nested, {}, unusual_settings());
    const LoadedSettings loaded = load_settings(nested);
    CHECK(loaded.problems.empty());
    CHECK(loaded.settings == unusual_settings());
    CHECK_THAT(platform::read_text(nested), mentions("quality = \"nearest\"  # nearest or filtered\n") &&
                                                mentions("screenshot = \"F12\""));
}

TEST_CASE("settings as people save them") {
    const LoadedSettings loaded = parse_settings(
        "\xEF\xBB\xBFQuality = \"Nearest\"\r\nRESOLUTION = '800X600'\r\nfullscreen = True # yes\r\nvsync = "
        "\"FALSE\"\r\n"
        "[Volume]\r\nmusic = \"5\"\r\n[volume]\r\ncrowd = 6\r\n[match]\r\n\"Time of day\" = "
        "\"Night\"\r\nteam-size = 3\r\n"
        "[controls.Mouse]\r\nslide = \"left_ctrl\"\r\nsprint = 1",
        "s.toml");
    CHECK(loaded.problems.empty());
    Settings wanted{gfx::Quality::nearest, {800, 600}, true, false};
    wanted.volumes.music = 5;
    wanted.volumes.crowd = 6;
    wanted.match.time_of_day = replay::TimeOfDay::night;
    wanted.match.team_size = 3;
    wanted.bindings.buttons[6] = input::button_named("Left Ctrl").value();
    wanted.bindings.buttons[7] = input::button_named("1").value();
    CHECK(loaded.settings == wanted);
}

TEST_CASE_METHOD(SettingsOnDisk, "a mistake names its line, spoils nothing else and is never overwritten") {
    const auto [mistake, message] = GENERATE(table<std::string, std::string>({
        {"quality = \"blurry\"", ":2: quality is \"blurry\"; expected nearest or filtered"},
        {"quality = nearest", ":2: expected key = value, where the value is \"text in quotes\""},
        {"quality = “nearest”", ":2: expected straight quotes"},
        {"quality = \"nearest", ":2: expected a closing quote"},
        {"volume = 50", ":2: volume is 50; expected a line [volume] with keys such as master"},
        {"resolution = \"99x99\"", ":2: resolution is \"99x99\"; expected WIDTHxHEIGHT, from 320x200"},
        {"volume.master = 0.5", ":2: master is 0.5; expected a whole number from 0 to 100"},
        {"volume.master = 4294967346", ":2: master is 4294967346"},
        {"vsync = [true]", ":2: vsync is a list; expected true or false"},
        {"MUTE = false", ":2: mute is given twice"},
        {"# caf\xE9 au lait", ":2: expected UTF-8"},
        {"[volume\nshake = false", ":2: "},
        {"controls.mouse.slide = \"Pad A\"", ":2: slide is \"Pad A\"; expected a key or mouse button"},
        {"controls.mouse.up = \"Space\"",
         ":2: up is \"Space\"; expected a free button, but slide under [controls.mouse]"},
    }));
    const std::string text = "mute = true\n" + mistake + "\n[match]\nteam_size = 4\n";
    platform::save_text(file, text);
    const LoadedSettings loaded = load_settings(file);
    REQUIRE(loaded.problems.size() == 1);
    CHECK_THAT(loaded.problems[0], mentions("settings.toml" + message));
    CHECK(loaded.settings == Settings{.mute = true, .match = {.team_size = 4}});
    CHECK_THROWS_WITH(save_settings(file, {}, unusual_settings()), mentions("not saved"));
    CHECK(platform::read_text(file) == text);
}

TEST_CASE_METHOD(SettingsOnDisk, "a file past the limits gives the defaults and a message") {
    std::string deep;
    for (int i = 0; i < 100'000; ++i) deep += "a.";
    const bool large = GENERATE(false, true);
    platform::save_text(file, large ? std::string(platform::max_text_size + 1, '\n') : deep + "a = 1");
    const LoadedSettings loaded = load_settings(file);
    CHECK(loaded.settings == Settings{});
    CHECK_THAT(loaded.problems.at(0), mentions(large ? "limit of 1 MB" : "too tangled"));
    CHECK_THROWS(save_settings(file, {}, unusual_settings()));
}

TEST_CASE("a misspelt or misplaced key is pointed out, and a strange one is not") {
    const LoadedSettings loaded =
        parse_settings("qualtiy = 1\ncolour_depth = 9\n[volume]\nvsync = false\n[mach]\nlevel = 1", "s");
    CHECK(loaded.problems ==
          std::vector<std::string>{"s:6: \"level\" is ignored; expected level under [match]",
                                   "s:1: \"qualtiy\" is ignored; expected quality above the first [table]",
                                   "s:4: \"vsync\" is ignored; expected vsync above the first [table]"});
    CHECK_FALSE(loaded.broken);
}

TEST_CASE("swapped letters, an option's name and an unknown team are pointed out too") {
    const std::vector<Team> teams = load_teams({});
    const auto problems = [&](const char* text) { return parse_settings(text, "s", teams).problems; };
    CHECK(problems("match.home = 'E\u0301toile Violette'").empty());
    CHECK_THAT(problems("# old\rmute = true\r").at(0), mentions("CR alone"));
    CHECK_THAT(problems("mtue = true").at(0), mentions("expected mute"));
    CHECK_THAT(problems("controls.replay.last = 'T'").at(0), mentions("under [controls.replay]"));
    CHECK_THAT(problems("match.half = 30").at(0), mentions("expected half_seconds"));
    CHECK_THAT(problems("\nmatch.away = 'Nobody'").at(0),
               mentions("s:2: away is \"Nobody\"; expected a team"));
    CHECK(problems("scale = 2\nmatch.home = 'SOL DE AZAFRÁN'\nmatch.away = ''").empty());
}

TEST_CASE_METHOD(SettingsOnDisk, "saving changes one value and keeps every other byte") {
    const auto quieter = [](Settings& settings) { settings.volumes.music = 5; };
    CHECK(
        after(
            "\xEF\xBB\xBF# mine\r\nfuture = [1, 2]\r\nvsync = False\r\n[Volume]\r\n\tMusic   = 100 # été\r\n",
            quieter) ==
        "\xEF\xBB\xBF# mine\r\nfuture = [1, 2]\r\nvsync = False\r\n[Volume]\r\n\tMusic   = 5 # été\r\n");
    CHECK(after("\xEF\xBB\xBFvolume = { \"é\" = \"ü\", music = 70 }", quieter) ==
          "\xEF\xBB\xBFvolume = { \"é\" = \"ü\", music = 5 }");
    CHECK(after("volume.music = 70", quieter) == "volume.music = 5");
    CHECK(after("[volume] # loud\r\ncrowd = 1", quieter) == "[volume] # loud\r\nmusic = 5\r\ncrowd = 1\r\n");
    CHECK(after("mute = true", quieter) == "mute = true\n\n[volume]\nmusic = 5\n");
    CHECK(after("[other]\nx = 1\n", [](Settings& settings) { settings.mute = true; }) ==
          "mute = true\n[other]\nx = 1\n");
}

TEST_CASE_METHOD(SettingsOnDisk, "settings can be saved onto tables made in any way") {
    const char* text =
        GENERATE("", "\xEF\xBB\xBF", "volume.x = 1", "volume = {}", "controls = { mouse = { x = 1 } }",
                 "controls = { x = 1 }", "controls.mouse.x = 1", "[controls]\nmouse.x = 1",
                 "[controls.mouse.x]", "[controls.gamepad]\n[controls]", "  [ match ]");
    INFO(text);
    const LoadedSettings loaded =
        parse_settings(after(text, [](Settings& settings) { settings = unusual_settings(); }), "s");
    CHECK(loaded.settings == unusual_settings());
}

TEST_CASE_METHOD(SettingsOnDisk, "options for one run are not written, and a second copy's changes stay") {
    save_settings(file, {}, {.shake = false});
    const Settings with_options{.quality = gfx::Quality::nearest, .fullscreen = true};
    Settings changed = with_options;
    changed.mute = true;
    save_settings(file, with_options, changed);
    CHECK(load_settings(file).settings == Settings{.shake = false, .mute = true});
}

TEST_CASE_METHOD(SettingsOnDisk, "when two copies bind one button, the later stands") {
    Settings first;
    Settings second;
    first.bindings.buttons[0] = second.bindings.buttons[1] = input::Button::x;
    save_settings(file, {}, first);
    save_settings(file, {}, second);
    CHECK(load_settings(file).settings == second);
}

TEST_CASE("the first version's settings file still reads") {
    const LoadedSettings loaded = load_settings(test::fixture_file("version-1/settings.toml"));
    CHECK(loaded.problems.empty());
    CHECK(loaded.settings.match == unusual_settings().match);
    CHECK(loaded.settings.volumes == unusual_settings().volumes);
    CHECK(loaded.settings.resolution == gfx::Size{320, 200});
    CHECK(button_for(loaded.settings.bindings, controls::Scheme::mouse, controls::Control::shoot) ==
          input::Button::w);
}

void fuzz_settings(int rounds) {
    const SettingsOnDisk disk;
    const std::string sound = platform::read_text(test::fixture_file("version-1/settings.toml"));
    test::fuzz(test::bytes_of(sound), rounds, [&](const test::Bytes& bytes) {
        const LoadedSettings loaded = parse_settings(test::text_of(bytes), "fuzzed");
        REQUIRE_FALSE(find_conflict(loaded.settings.bindings));
        if (loaded.broken) throw std::runtime_error(loaded.problems.front());

        Settings changed = loaded.settings;
        changed.volumes.crowd = 77;
        changed.match.home = "Öl";
        changed.shake = !changed.shake;
        platform::save_file(disk.file, bytes);
        save_settings(disk.file, loaded.settings, changed);
        REQUIRE(load_settings(disk.file).settings == changed);
    });
}

TEST_CASE("injured settings are reported, or can be saved onto") {
    fuzz_settings(100);
}
TEST_CASE("very many injured settings are reported, or can be saved onto", "[.soak]") {
    fuzz_settings(10'000);
}

}  // namespace
}  // namespace rotofoot::data
