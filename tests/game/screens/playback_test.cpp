#include "game/screens/replays/playback.hpp"

#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"

using namespace rotofoot;
using screens::Playback;

namespace {

constexpr std::array goals_at{2.0, 30.0, 70.0};

bool steer(Playback& playback, const screens::PlaybackInput& input, float seconds = 0) {
    return steer_time(playback, input, 100, goals_at, seconds);
}

}  // namespace

TEST_CASE("a replay plays at the chosen speed, stops at its end and starts again from the top") {
    Playback playback;
    steer(playback, {.faster = 1}, 3);
    CHECK(playback.now == 6);
    steer(playback, {}, 60);
    CHECK(playback.now == 100);
    CHECK_FALSE(playback.playing);
    CHECK(steer(playback, {.toggle = true}));
    CHECK(playback.now == 0);
    CHECK(playback.playing);
}

TEST_CASE("jumps land just before each goal, in both directions") {
    Playback playback;
    for (const double expected : {26, 66, 66}) {
        steer(playback, {.goal = 1});
        CHECK(playback.now == expected);
    }
    steer(playback, {}, 0.5F);
    for (const double expected : {26, 0, 0}) {
        steer(playback, {.goal = -1});
        CHECK(playback.now == expected);
    }
}

TEST_CASE("scrubbing runs both ways and stays inside the match") {
    Playback playback;
    steer(playback, {.seek = 0.25});
    CHECK(playback.now == 25);
    steer(playback, {.scrub = -1}, 1);
    CHECK(playback.now == 15);
    steer(playback, {.scrub = -1}, 9);
    CHECK(playback.now == 0);
}

TEST_CASE("a dragged picture stays under the mouse at any turn and zoom, until the camera follows again") {
    const view::Framing framing{{}, {640, 360}};
    const view::Camera following{{3, 1}};
    Playback playback;
    steer_camera(playback, {.turn = 1.1F, .zoom = 1}, framing, following);
    const glm::vec2 grabbed = to_pitch(framing, camera_of(playback, following), {200, 100});
    steer_camera(playback, {.pan = {40, -25}}, framing, following);
    CHECK(glm::distance(to_screen(framing, camera_of(playback, following), grabbed), {240, 75}) < 0.1F);

    steer_camera(playback, {.follow = true}, framing, following);
    CHECK(camera_of(playback, following).centre == following.centre);
    CHECK(playback.zoom == 1);
}
