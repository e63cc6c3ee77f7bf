#include "game/view/camera.hpp"

#include <glm/geometric.hpp>

#include "game/play/match.hpp"
#include "tests/game/view/scenes.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::view {
namespace {

constexpr Framing usual{{}, {640, 360}};

bool shows(const Framing& framing, const Camera& camera, glm::vec2 point) {
    const glm::ivec2 pixel = to_screen(framing, camera, point);
    return gfx::Rect{0, 0, framing.screen.width, framing.screen.height}.contains(pixel.x, pixel.y);
}

Camera settle(Follow follower, const replay::Snapshot& snapshot, int frames, float seconds) {
    for (int frame = 0; frame < frames; ++frame)
        follow(follower, usual, snapshot, seconds / static_cast<float>(frames));
    return follower.camera;
}

TEST_CASE("Screen and pitch convert back and forth under any camera") {
    Chance chance(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Framing framing{{}, {320 + chance.below(1601), 200 + chance.below(881)}};
        const Camera camera{{chance.between(-30, 30), chance.between(-20, 20)},
                            chance.between(0.2F, 3),
                            chance.between(-7, 7)};
        const glm::vec2 point{chance.between(-40, 40), chance.between(-25, 25)};
        REQUIRE(glm::distance(to_pitch(framing, camera, to_screen(framing, camera, point)), point) < 0.01F);
    }
    CHECK(to_screen(usual, {{10, 5}}, {11, 7}) == glm::vec2{336, 212});
    CHECK(to_screen({{}, {1920, 1080}}, {{10, 5}}, {11, 7}) == glm::vec2{1008, 636});
}

TEST_CASE("The camera leads a moving ball") {
    replay::Snapshot snapshot;
    snapshot.ball.velocity = {-15, 0, 0};
    CHECK(start_following(usual, snapshot).camera.centre.x < -3);
}

TEST_CASE("The taker of a corner sees the near post") {
    replay::Snapshot snapshot{.phase = sim::Phase::corner};
    snapshot.ball.position = {29.5F, 18.5F, 0};
    snapshot.players[0] = {.present = true, .position = {30.3F, 19.3F}};
    snapshot.seats[0].player = 0;
    const Camera camera = start_following(usual, snapshot).camera;
    CHECK(shows(usual, camera, snapshot.players[0].position));
    CHECK(shows(usual, camera, {30, 1}));
}

TEST_CASE("The camera moves alike at any frame rate, without overshooting") {
    replay::Snapshot snapshot;
    const Follow start = start_following(usual, snapshot);
    snapshot.ball.position = {5, 4, 0};
    CHECK(glm::distance(settle(start, snapshot, 15, 0.5F).centre, settle(start, snapshot, 120, 0.5F).centre) <
          0.001F);
    for (int frames = 1; frames < 120; frames += 7)
        CHECK(settle(start, snapshot, frames, static_cast<float>(frames) / 30).centre.x < 5.001F);
}

TEST_CASE("The camera zooms out only while people are far apart") {
    replay::Snapshot snapshot = testing::goalmouth();
    const Follow start = start_following(usual, snapshot);
    CHECK(start.camera.zoom == 1);

    snapshot.seats[1].player = 1;
    snapshot.players[0].position = {-29, -18};
    snapshot.players[1].position = {29, 18};
    const Camera wide = settle(start, snapshot, 120, 2);
    CHECK(shows(usual, wide, {-29, -18}));
    CHECK(shows(usual, wide, {29, 18}));

    snapshot.players[0].position = {25, 15};
    CHECK(settle({wide}, snapshot, 180, 3).zoom == 1);
}

TEST_CASE("Through a match the camera glides, and shows the ball and a person's player") {
    const std::array seats{play::SeatSetup{}};
    const std::array commands{sim::Command{}};
    play::Match match = play::start_match({.seed = 3, .half_seconds = 30}, seats);
    Follow follower = start_following(usual, snapshot(match));
    int frames = 0;
    int player_shown = 0;
    int ball_shown = 0;
    float longest_step = 0;
    while (!finished(match)) {
        for (int tick = 0; tick < 4; ++tick) play::advance(match, commands);
        const replay::Snapshot now = snapshot(match);
        const glm::vec2 before = follower.camera.centre;
        follow(follower, usual, now, 4.0F / sim::ticks_per_second);
        if (now.phase != sim::Phase::play) continue;
        ++frames;
        longest_step = std::max(longest_step, glm::distance(before, follower.camera.centre));
        player_shown += shows(usual, follower.camera, now.players[now.seats[0].player].position) ? 1 : 0;
        ball_shown += shows(usual, follower.camera, now.ball.position) ? 1 : 0;
    }
    CHECK(player_shown > frames * 97 / 100);
    CHECK(ball_shown > frames * 95 / 100);
    CHECK(longest_step < 4);
}

TEST_CASE("The dive starts over the whole stadium and lands on the given camera") {
    const Camera landing{{12, -4}};
    for (const glm::vec2 corner : {glm::vec2{-40, -30}, {40, -30}, {-40, 30}, {40, 30}}) {
        CHECK(shows(usual, dive_camera(usual, landing, 0), corner));
    }
    const Camera nearly = dive_camera(usual, landing, 0.995F);
    CHECK(glm::distance(to_screen(usual, nearly, {0, 0}), to_screen(usual, landing, {0, 0})) < 1);
    CHECK(dive_camera(usual, landing, 1).zoom == 1);
    CHECK(dive_camera(usual, landing, 1).angle == 0);
}

TEST_CASE("The replay camera turns and closes in, with the ball always in view") {
    Chance chance(2);
    replay::Snapshot snapshot;
    for (int trial = 0; trial < 200; ++trial) {
        snapshot.ball.position = {chance.between(-32, 32), chance.between(-20, 20), 0};
        REQUIRE(shows(usual, replay_camera(usual, snapshot, chance.between(0, 1)), snapshot.ball.position));
    }
    CHECK(replay_camera(usual, snapshot, 0.8F).zoom > 1.5F * replay_camera(usual, snapshot, 0).zoom);
    CHECK(std::abs(replay_camera(usual, snapshot, 0.8F).angle) > 0.5F);
}

}  // namespace
}  // namespace rotofoot::view
