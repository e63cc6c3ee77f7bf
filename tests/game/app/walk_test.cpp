#include <fstream>

#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "game/data/replay_library.hpp"
#include "game/data/settings_file.hpp"
#include "game/screens/cup/ties.hpp"
#include "tests/game/app/visitor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

using namespace rotofoot;
using test::Hand;
using test::Visitor;

namespace {

void leave_match(Visitor& visitor) {
    visitor.open_menu();
    visitor.choose("Leave");
    REQUIRE(visitor.title() == "Leave this match?");
    visitor.choose("Leave");
}

data::CupResult own_win(const data::Cup& cup, int tie) {
    return own_side(cup, tie) == 1 ? data::CupResult{{0, 1}} : data::CupResult{{2, 1}};
}

void write_short_matches(const std::filesystem::path& home) {
    data::Settings brief;
    brief.match.half_seconds = 10;
    brief.match.team_size = 3;
    data::save_settings(data::places_in(home).settings, {}, brief);
}

}  // namespace

TEST_CASE("every screen can be reached and left with any one device") {
    const Hand hand = GENERATE(Hand::keyboard, Hand::mouse, Hand::gamepad);
    CAPTURE(static_cast<int>(hand));
    const test::TemporaryFolder home;
    write_short_matches(home.path());
    Visitor visitor(hand, home.path());
    const std::string attract = visitor.title();
    const auto go = [&](std::string_view label, std::string_view title) {
        visitor.choose(label);
        REQUIRE(visitor.title() == title);
    };

    visitor.confirm();
    REQUIRE(visitor.title() == "Match");
    visitor.open_menu();
    go("Settings", "Settings");
    go("Keys and buttons", "Keys and buttons");
    go("Reset them all", "Reset every key and button?");
    go("Keep mine", "Keys and buttons");
    visitor.back();
    visitor.choose("Screen shake");
    go("Back", "Match menu");
    CHECK_FALSE(data::load_settings(data::places_in(home.path()).settings).settings.shake);
    go("Resume", "Match");
    visitor.wait_for("Half-time", 90);
    go("Second half", "Match");
    visitor.wait_for("Full time", 90);
    go("Rematch", "Match");
    leave_match(visitor);

    go("Replays", "Replays");
    visitor.choose(visitor.session().teams[0].code);
    go("Keep for good", "Replays");
    visitor.choose(visitor.session().teams[0].code);
    go("Watch", "Replay");
    visitor.back();
    go("Back", "Menu");
    CHECK(data::list_replays(data::places_in(home.path()).replays).at(0).kept);

    go("Play together", "Who plays?");
    go("Continue", "Quick match");
    visitor.choose("Pitch");
    CHECK(visitor.session().settings.match.turf == sim::Turf::wet);
    go("Kick off", "Match");
    leave_match(visitor);

    go("Penalty shoot-out", "Penalty shoot-out");
    go("Start", "Match");
    visitor.wait_for("Full time", 900);
    go("Main menu", "Menu");

    go("Practice", "Practice");
    visitor.open_menu();
    go("Shooting challenge", "Shooting challenge");
    visitor.wait_for("Time!", 60);
    go("Main menu", "Menu");

    go("Cup", "New cup");
    go("Make the draw", "Cup");
    go("Back", "Menu");

    visitor.choose("Effects lab");
    CHECK(visitor.title() != "Menu");
    visitor.back();
    visitor.wait_for(attract, 35);
    visitor.back();
    visitor.choose("Quit");
    CHECK_FALSE(visitor.running());
    CHECK_FALSE(visitor.session().notice.is_problem);
}

TEST_CASE("a cup is played through, with the program restarted in the middle") {
    const test::TemporaryFolder home;
    write_short_matches(home.path());
    const auto file = data::places_in(home.path()).cup;
    const auto play_tie = [](Visitor& visitor) {
        visitor.choose("Play the");
        visitor.wait_for("Full time", 1200);
        visitor.choose("Continue");
    };
    {
        Visitor visitor(Hand::keyboard, home.path(), {"cup"});
        visitor.choose("Make the draw");
        play_tie(visitor);
        CHECK(data::load_cup(file) == visitor.session().cup);
        CHECK(visitor.session().cup->results.size() >= 4);
    }
    data::Cup cup = *data::load_cup(file);
    {
        Visitor visitor(Hand::mouse, home.path(), {"cup"});
        CHECK(visitor.title() == "Cup");
        CHECK(visitor.session().cup == cup);
    }
    // Nobody at the keys wins a cup on purpose, so the saved one is given a place in the final.
    cup.results.clear();
    while (next_tie(cup) != data::cup_ties - 1) record_result(cup, own_win(cup, *next_tie(cup)));
    save_cup(file, cup);

    Visitor visitor(Hand::gamepad, home.path(), {"cup"});
    CHECK(visitor.session().cup == cup);
    play_tie(visitor);
    const data::Cup over = *data::load_cup(file);
    REQUIRE(champion(over));
    CHECK(visitor.title() == (champion(over) == over.own_team ? "Champions" : "Cup"));
}

TEST_CASE("winning the final leads to the trophy, and any one device leads on to the bracket") {
    const test::TemporaryFolder home;
    Visitor visitor(GENERATE(Hand::keyboard, Hand::mouse, Hand::gamepad), home.path(), {"cup"});
    visitor.choose("Level");
    visitor.choose("Make the draw");
    CHECK(visitor.session().settings.match == data::MatchChoice{});
    data::Cup& cup = visitor.session().cup.value();
    const auto afterwards = plan_own_tie(visitor.session(), cup).afterwards;
    while (const auto tie = next_tie(cup)) record_result(cup, own_win(cup, *tie));
    visitor.game().screens.back() = afterwards(visitor.session());
    visitor.frame();
    CHECK(visitor.title() == "Champions");
    visitor.choose("See the bracket");
    CHECK(visitor.title() == "Cup");
}

TEST_CASE("a damaged cup gets a message and a new cup can be started") {
    const test::TemporaryFolder home;
    std::ofstream(data::places_in(home.path()).cup) << "not a cup";
    Visitor visitor(Hand::keyboard, home.path(), {"menu"});
    visitor.choose("Cup");
    CHECK_THAT(visitor.session().notice.text, mentions("cup.rfcup"));
    visitor.choose("Make the draw");
    CHECK(data::load_cup(data::places_in(home.path()).cup));
}

TEST_CASE("a rebound key works at once and is saved, while options and Q are not written back") {
    const test::TemporaryFolder home;
    Visitor visitor(Hand::keyboard, home.path(), {"menu", "--mute"});
    visitor.choose("Settings");
    visitor.choose("Keys and buttons");
    visitor.choose("Mute");
    visitor.press(SDL_SCANCODE_ESCAPE);
    CHECK(visitor.session().settings.bindings == controls::Bindings{});
    visitor.choose("Mute");
    visitor.press(SDL_SCANCODE_Q);
    CHECK(visitor.session().settings.quality == gfx::Quality::filtered);
    CHECK_THAT(visitor.session().notice.text, mentions("now on M"));
    visitor.press(SDL_SCANCODE_M);
    CHECK(visitor.session().settings.quality == gfx::Quality::nearest);
    quit(visitor.game());

    data::Settings expected;
    expected.bindings = visitor.session().settings.bindings;
    CHECK(expected.bindings != controls::Bindings{});
    CHECK(data::load_settings(data::places_in(home.path()).settings).settings == expected);
}

TEST_CASE("unplugging the gamepad in use pauses the match, even from under a menu") {
    const test::TemporaryFolder home;
    Visitor visitor(Hand::gamepad, home.path());
    visitor.confirm();
    const bool under_menu = GENERATE(false, true);
    if (under_menu) visitor.open_menu();
    visitor.unplug();
    visitor.frame();
    if (under_menu) {
        visitor.press(SDL_SCANCODE_ESCAPE);
        visitor.frame();
    }
    CHECK(visitor.title() == "Paused");

    // Once is enough.
    for (int press = 0; press < 2; ++press) visitor.press(SDL_SCANCODE_ESCAPE);
    visitor.frame();
    CHECK(visitor.title() == "Match");
}

TEST_CASE("Alt+Enter goes fullscreen without also choosing") {
    const test::TemporaryFolder home;
    Visitor visitor(Hand::keyboard, home.path(), {"menu"});
    visitor.hold(SDL_SCANCODE_LALT, true);
    visitor.press(SDL_SCANCODE_RETURN);
    CHECK(visitor.session().settings.fullscreen);
    CHECK(visitor.title() == "Menu");
    visitor.press(SDL_SCANCODE_F11);
    CHECK_FALSE(visitor.session().settings.fullscreen);
}

TEST_CASE("a bad file dropped on a match shows a message, and a picture opens the lab over it") {
    const test::TemporaryFolder home;
    Visitor visitor(Hand::keyboard, home.path(), {"match"});
    std::ofstream(home.path() / "notes.png") << "text";
    visitor.drop(home.path() / "notes.png");
    CHECK_THAT(visitor.session().notice.text, mentions("notes.png"));
    CHECK(visitor.game().screens.size() == 1);

    platform::save_png(gfx::blank_image(9, 9, {200, 0, 0, 255}), home.path() / "red.png");
    visitor.drop(home.path() / "red.png");
    CHECK(visitor.game().screens.size() == 2);
    visitor.back();
    visitor.frame();
    CHECK(visitor.title() == "Paused");
}

TEST_CASE("the resolution can change in the middle of a match") {
    const test::TemporaryFolder home;
    Visitor visitor(Hand::keyboard, home.path(), {"match"});
    visitor.open_menu();
    visitor.choose("Settings");
    visitor.choose("Resolution");
    visitor.back();
    visitor.choose("Resume");
    visitor.frame();
    CHECK(visitor.game().frame.size() == gfx::Size{480, 270});
    CHECK(visitor.title() == "Match");
}
