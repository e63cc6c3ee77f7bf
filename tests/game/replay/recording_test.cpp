#include "game/replay/recording.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <random>

#include "tests/game/replay/recorded.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::replay {
namespace {

double time_of(int tick) {
    return static_cast<double>(tick) / sim::ticks_per_second;
}

TEST_CASE("the columns are exactly the fields of a frame") {
    // One too few throws; one too many would be left with no range.
    CHECK(columns().back().high > columns().back().low);
}

TEST_CASE("every field of a snapshot survives packing") {
    const Figure figure{true,       true,    true,  1, 11, sim::Action::despair, 0.5F, {-12.25F, 7.5F},
                        {3, -4.5F}, {0, -1}, 812.5F};
    Snapshot before{98765,
                    sim::Phase::full_time,
                    sim::Period::shoot_out,
                    1.5F,
                    42.25F,
                    1,
                    false,
                    {3, 255},
                    {{64, 63}, {0x8000'0001'FFFF'1234, 5}},
                    {{1, -2, 3}, {-30, 20, 10}, {-700.5F, 900.25F}, -88.5F, glm::vec2{5, -6}, 21}};
    before.players.back() = before.referee = figure;
    before.seats.back() = {21, 20, 0.25F, 0.75F, 0.5F};

    const Snapshot after = unpack(pack({before})).snapshot;
    const auto match_of = [](const Snapshot& s) {
        return std::tuple{s.tick,
                          s.phase,
                          s.period,
                          s.phase_seconds,
                          s.seconds_left,
                          s.restart_team,
                          s.home_attacks_right,
                          s.score,
                          s.shoot_out.taken,
                          s.shoot_out.scored};
    };
    const auto ball_of = [](const Ball& b) {
        return std::tuple{b.position, b.velocity, b.rolled, b.turn, b.landing, b.owner};
    };
    const auto seat_of = [](const Seat& s) {
        return std::tuple{s.player, s.pass_target, s.shot_charge, s.lob_charge, s.stamina};
    };
    const auto figure_of = [](const Figure& f) {
        return std::tuple{f.present, f.keeper,   f.booked,   f.team,     f.shirt,
                          f.action,  f.progress, f.position, f.velocity, f.stride};
    };
    CHECK(match_of(after) == match_of(before));
    CHECK(ball_of(after.ball) == ball_of(before.ball));
    CHECK(seat_of(after.seats.back()) == seat_of(before.seats.back()));
    CHECK(figure_of(after.players.back()) == figure_of(figure));
    CHECK(figure_of(after.referee) == figure_of(figure));
    CHECK(glm::distance(after.referee.facing, figure.facing) < 0.01F);
}

TEST_CASE("any row of a store is the one put there, before and after it is packed") {
    const std::size_t count = GENERATE(1, 64, 65, 150);
    std::mt19937 random(1);
    std::vector<Row> rows(count);
    FrameStore store;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t c = 0; c < frame_columns; ++c) {
            const auto [low, high, glides] = columns()[c];
            const auto any = static_cast<std::int32_t>(low + random() % (high - low + 1));
            rows[i][c] =
                i == 0 || random() % 8 == 0 ? any : std::min(rows[i - 1][c] + static_cast<int>(c % 2), high);
        }
        store.add(rows[i]);
    }
    const FrameStore reread = FrameStore::from_bytes(test::all_blocks(store), count).value();
    REQUIRE(reread.size() == count);
    for (std::size_t i = 0; i < count; ++i) REQUIRE((store.row(i) == rows[i] && reread.row(i) == rows[i]));
    CHECK_FALSE(FrameStore::from_bytes(test::all_blocks(store), count + 1));
}

TEST_CASE("played back, a match is where it was at every tick") {
    std::vector<Snapshot> seen;
    const Recording recording = test::record_match(
        {.seed = 3}, 1801, [&](const Snapshot& snapshot, auto&) { seen.push_back(snapshot); });
    CHECK(duration(recording) == Approx(15));

    float ball_error = 0;
    std::vector<float> player_errors;
    for (int tick = 1800; tick >= 0; --tick) {
        const Snapshot shown = snapshot_at(recording, time_of(tick));
        ball_error = std::max(ball_error, glm::distance(shown.ball.position, seen[tick].ball.position));
        for (int i = 0; i < sim::max_players; ++i) {
            if (shown.players[i].present)
                player_errors.push_back(
                    glm::distance(shown.players[i].position, seen[tick].players[i].position));
        }
    }
    CHECK(ball_error < 0.008F);
    // A player who is knocked or placed between two frames can be further out for a moment.
    const auto off = std::ranges::count_if(player_errors, [](float error) { return error > 0.01F; });
    CHECK(off < std::ssize(player_errors) / 100);
}

TEST_CASE("a ball that is placed jumps, and does not fly there") {
    Recorder recorder({});
    for (int tick = 0; tick < 9; ++tick)
        recorder.record({.tick = tick, .ball = {.position = {tick < 6 ? 0 : 20, 0, 0}}}, {});
    for (int step = 0; step <= 80; ++step) {
        const float x = snapshot_at(recorder.recording(), time_of(step) / 10).ball.position.x;
        CHECK((x == 0 || x == 20));
    }
}

TEST_CASE("a recording holds the latest tick at once, and any time may be asked for") {
    Recorder recorder({});
    CHECK(duration(recorder.recording()) == 0);
    CHECK(snapshot_at(recorder.recording(), 1).tick == 0);
    for (int tick = 100; tick < 400; ++tick) {
        recorder.record({.tick = tick}, {});
        REQUIRE(snapshot_at(recorder.recording(), duration(recorder.recording())).tick == tick);
    }
    CHECK(snapshot_at(recorder.recording(), -5).tick == 100);
    CHECK(snapshot_at(recorder.recording(), NAN).tick == 100);
    CHECK(snapshot_at(recorder.recording(), INFINITY).tick == 399);
}

TEST_CASE("playing at any pace meets each event once, and finds the goals") {
    std::vector<sim::Event> happened;
    std::vector<double> goals;
    int tick = 0;
    const Recording recording = test::record_match(
        {.seed = 1, .mode = sim::Mode::shoot_out}, 4000, [&](auto&, const sim::Events& events) {
            for (const sim::Event& event : events) {
                happened.push_back(event);
                if (event.kind == sim::EventKind::goal || event.kind == sim::EventKind::own_goal)
                    goals.push_back(time_of(tick));
            }
            ++tick;
        });
    REQUIRE_FALSE(goals.empty());
    CHECK(goal_times(recording) == goals);

    const double step = GENERATE(0.005, 1.0 / 60, 7.0);
    std::vector<sim::Event> met;
    for (int i = 0; (i - 1) * step <= duration(recording); ++i) {
        std::ranges::copy(events_between(recording, (i - 1) * step, i * step), std::back_inserter(met));
    }
    CHECK(met == happened);
    CHECK(events_between(recording, duration(recording), 0).empty());
}

TEST_CASE("an endless recording stops at the limit", "[.soak]") {
    Recorder recorder({});
    for (int tick = 0; tick < (max_seconds + 1) * sim::ticks_per_second; ++tick) {
        recorder.record({.tick = tick}, std::array{sim::Event{}});
    }
    CHECK(recorder.is_full());
    CHECK(duration(recorder.recording()) == max_seconds);
    CHECK(recorder.recording().events.size() == max_events);
}

}  // namespace
}  // namespace rotofoot::replay
