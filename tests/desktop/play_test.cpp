#include <algorithm>
#include <glm/geometric.hpp>

#include "tests/desktop/x_desktop.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using test::XDesktop;

namespace {

/// When the person's player first passes `test`, no earlier than `from`.
std::optional<double> first_time(const replay::Recording& recording, double from,
                                 const std::function<bool(const replay::Figure&)>& test) {
    for (int frame = static_cast<int>(from * 30); frame <= duration(recording) * 30; ++frame) {
        const replay::Snapshot moment = snapshot_at(recording, frame / 30.0);
        if (moment.seats[0].player >= 0 && test(moment.players[moment.seats[0].player])) return frame / 30.0;
    }
    return std::nullopt;
}

auto faces(glm::vec2 way, float cosine = 0.9F) {
    return
        [=](const replay::Figure& player) { return glm::dot(player.facing, glm::normalize(way)) > cosine; };
}

auto runs(glm::vec2 way) {
    return [=](const replay::Figure& player) {
        return glm::dot(player.velocity, way) > std::max(3.0F, 0.9F * glm::length(player.velocity));
    };
}

double brightness(const gfx::Image& image) {
    double total = 0;
    for (const gfx::Rgba pixel : image.pixels) total += pixel.g;
    return total / static_cast<double>(image.pixels.size());
}

}  // namespace

TEST_CASE("a newcomer starts, turns, shoots, moves, compares qualities, pauses and quits") {
    XDesktop desktop;
    desktop.start_game("--scale 2");
    desktop.xdo("mousemove --window WINDOW 640 20 click 1");
    REQUIRE(desktop.reaches("Match"));
    desktop.xdo("sleep 1.6 mousemove --window WINDOW 1100 700 sleep 0.4 mousedown 1 sleep 0.2 mouseup 1");
    // At once, before the ball can go out and stop play.
    desktop.xdo("keydown w sleep 0.5 keyup w keydown Left sleep 0.7 keyup Left");
    const gfx::Image live = desktop.screenshot();

    desktop.xdo("key p");
    REQUIRE(desktop.reaches("Paused"));
    const gfx::Image filtered = desktop.screenshot();
    CHECK(brightness(filtered) == Approx(brightness(live)).epsilon(0.1));
    desktop.xdo("key q");
    CHECK_FALSE(desktop.screenshot() == filtered);
    desktop.xdo("key q sleep 0.3");
    CHECK(desktop.screenshot() == filtered);

    desktop.xdo("key Escape");
    REQUIRE(desktop.reaches("Match menu"));
    desktop.xdo("key Up sleep 0.1 key Return");
    REQUIRE(desktop.reaches("Leave this match?"));
    desktop.xdo("key Down sleep 0.1 key Return");
    REQUIRE(desktop.reaches("Menu"));
    desktop.xdo("key Up sleep 0.1 key Return");
    CHECK(desktop.wait_for_exit() == 0);

    const replay::Recording recording = desktop.saved_replay();
    const auto looked_up = first_time(recording, 0, faces({0, -1}));
    REQUIRE(looked_up);
    const auto shot = std::ranges::find(recording.events, sim::EventKind::shot, &sim::Event::kind);
    REQUIRE(shot != recording.events.end());
    const double struck = shot->tick / static_cast<double>(sim::ticks_per_second);
    CHECK(shot->team == 0);
    CHECK(struck > *looked_up);
    const glm::vec2 flight{snapshot_at(recording, struck + 0.07).ball.velocity};
    CHECK(glm::dot(glm::normalize(flight), glm::normalize(glm::vec2{460, 340})) > 0.93F);
    const auto ran_up = first_time(recording, struck, runs({0, -1}));
    REQUIRE(ran_up);
    CHECK(first_time(recording, *ran_up, runs({-1, 0})));
}

TEST_CASE("on each keyboard layout one key flips the quality, and moving goes by place") {
    // X keycodes: 24 is the US Q place, 53 the US X place and 38 the US A place.
    const auto [layout, quality_key] =
        GENERATE(std::pair{"fr", "24"}, std::pair{"ru", "24"}, std::pair{"us -variant dvorak", "53"});
    CAPTURE(layout);
    XDesktop desktop(layout);
    desktop.start_game("match --scale 1");
    desktop.xdo("key Escape");
    REQUIRE(desktop.reaches("Match menu"));
    test::wait_seconds(0.4);
    const gfx::Image before = desktop.screenshot();
    desktop.xdo("key 38");
    CHECK(desktop.screenshot() == before);
    desktop.xdo(std::string("key ") + quality_key);
    CHECK_FALSE(desktop.screenshot() == before);

    desktop.xdo("key Escape keydown 38 sleep 3.1 keyup 38");
    CHECK(first_time(desktop.close_and_load_replay(), 0, runs({-1, 0})));
}

TEST_CASE("the pointer is confined during live play only") {
    XDesktop desktop;
    desktop.start_game("match --scale 1");
    const auto escapes = [&] {
        return desktop.xdo("mousemove 1 1 getmouselocation").starts_with("x:1 y:1 ");
    };
    CHECK(test::eventually([&] { return !escapes(); }));
    desktop.xdo("key p");
    CHECK(test::eventually(escapes));
}

TEST_CASE("aim is true in an odd window, and hiding the window drops a charging shot") {
    XDesktop desktop;
    desktop.start_game("match --scale 1");
    // The picture is 640x360 in the middle, so this point is straight below its centre, on the black bar.
    desktop.xdo(
        "windowmove WINDOW 0 0 windowsize --sync WINDOW 1011 803 sleep 0.3 mousemove --window WINDOW 500 "
        "790");
    desktop.xdo("sleep 1.5 mousedown 1 sleep 0.2 windowunmap --sync WINDOW");
    REQUIRE(desktop.reaches("Paused"));
    desktop.xdo("mouseup 1 windowmap --sync WINDOW windowfocus --sync WINDOW sleep 0.2 key p");
    REQUIRE(desktop.reaches("Match"));
    test::wait_seconds(1.6);

    const replay::Recording recording = desktop.close_and_load_replay();
    CHECK(first_time(recording, 0, faces({0, 1}, 0.98F)));
    CHECK(std::ranges::count(recording.events, sim::EventKind::shot, &sim::Event::kind) == 0);
}
