#include "game/replay/replay_file.hpp"

#include <zlib.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "engine/platform/files.hpp"
#include "tests/game/replay/recorded.hpp"
#include "tests/support/fuzzing.hpp"

namespace rotofoot::replay {
namespace {

/// A file taken apart, so that it can be changed and still have the right checksums.
struct ReplayParts {
    enum Claim : std::uint8_t { frames, events, event_bytes, frame_bytes };
    std::array<std::int64_t, 4> claims{};
    Bytes summary;
    std::array<Bytes, 2> streams;  // Events, then frames.
};

ReplayParts take_apart(const Bytes& file) {
    ReplayParts parts;
    std::span rest = std::span(file).subspan(envelope_size);
    for (std::int64_t& claim : parts.claims) claim = take_number(rest);
    const std::size_t summary_size =
        test::text_of({rest.begin(), rest.end()}).find("\x78\x9C");  // zlib's mark.
    parts.summary.assign(rest.data(), rest.data() + summary_size);
    rest = rest.subspan(summary_size);
    for (const int i : {0, 1}) {
        auto size = static_cast<uLongf>(parts.claims[ReplayParts::event_bytes + i]);
        auto used = static_cast<uLong>(rest.size());
        parts.streams[i].resize(size);
        REQUIRE(uncompress2(parts.streams[i].data(), &size, rest.data(), &used) == Z_OK);
        rest = rest.subspan(used);
    }
    return parts;
}

Bytes put_together(const ReplayParts& parts) {
    Bytes contents;
    for (const std::int64_t claim : parts.claims) put_number(contents, claim);
    contents.insert(contents.end(), parts.summary.begin(), parts.summary.end());
    for (const Bytes& stream : parts.streams) {
        uLongf size = compressBound(static_cast<uLong>(stream.size()));
        Bytes packed(size);
        compress2(packed.data(), &size, stream.data(), static_cast<uLong>(stream.size()), 1);
        contents.insert(contents.end(), packed.data(), packed.data() + size);
    }
    return seal(replay_format, contents);
}

Bytes short_replay() {
    return encode_replay(test::record_match({.seed = 5, .team_size = 2}, 400));
}

TEST_CASE("a number too large for its field is refused, not wrapped round") {
    Bytes bytes;
    put_number(bytes, 256 + 3);
    ByteReader reader(bytes, "file");
    std::uint8_t small = 0;
    CHECK_THROWS_WITH(reader.number(small, std::uint8_t{0}, std::uint8_t{9}), mentions("file: is damaged"));
}

TEST_CASE("a default match is under 500 KB, and reads back the same") {
    Snapshot last;
    const Recording recording =
        test::record_match({.seed = 1}, INT32_MAX, [&](const Snapshot& now, auto&) { last = now; });
    const Bytes file = encode_replay(recording);
    CHECK(file.size() < 500'000);

    const Recording reread = decode_replay(file, "match");
    CHECK(reread.fixture == recording.fixture);
    CHECK((test::all_blocks(reread.frames) == test::all_blocks(recording.frames)));
    CHECK((reread.events == recording.events && reread.event_ticks == recording.event_ticks));
    CHECK(snapshot_at(reread, duration(reread)).phase == sim::Phase::full_time);

    const Summary summary = decode_summary(file, "match");
    CHECK(summary.fixture == recording.fixture);
    CHECK(summary.score == last.score);
    CHECK(summary.seconds == Approx(duration(recording)));
}

TEST_CASE("the first version's replay still plays") {
    const Bytes file = platform::read_file(test::fixture_file("version-1/match.rfreplay"), max_replay_size);
    const Recording recording = decode_replay(file, "first");
    CHECK(recording.fixture.sides[1].name == "Cobalt Quay");
    CHECK(recording.fixture.turf == sim::Turf::wet);
    CHECK(duration(recording) == Approx(28.4));
    REQUIRE(goal_times(recording).size() == 1);
    CHECK(goal_times(recording)[0] == Approx(23.533).margin(0.001));
    CHECK(snapshot_at(recording, 28.4).score == std::array<std::uint8_t, 2>{1, 0});

    // As the trace of that match gave them, at its 1200th tick.
    const Snapshot moment = snapshot_at(recording, 1199.0 / sim::ticks_per_second);
    CHECK(glm::distance(moment.ball.position, glm::vec3{10.35, -10.58, 3.07}) < 0.01F);
    CHECK(glm::distance(moment.players[12].position, glm::vec2{17.05, -6.57}) < 0.01F);
}

TEST_CASE("every pitch the game has can be saved") {
    const Recording recording = test::record_match({.team_size = GENERATE(range(2, 12))}, 1);
    CHECK(decode_replay(encode_replay(recording), "pitch").fixture == recording.fixture);
}

TEST_CASE("a replay that is cut short, changed, newer or something else says so") {
    const Bytes file = short_replay();
    for (std::size_t at = 0; at < file.size(); at += 1 + at / 16) {
        CHECK_THROWS_WITH(decode_replay(std::span(file).first(at), "cut"), "cut: is truncated");
        Bytes changed = file;
        changed[at] ^= 1;
        CHECK_THROWS_WITH(decode_summary(changed, "changed"), mentions("changed: is "));
    }
    Bytes newer = file;
    newer[8] = 2;
    CHECK_THROWS_WITH(decode_replay(newer, "next"), mentions("next: is from a newer version"));
    CHECK_THROWS_WITH(decode_replay(test::bytes_of("quality = 1"), "text"),
                      "text: is not a Rotofoot replay file");
}

TEST_CASE("a replay that claims, or unpacks to, too much is refused") {
    ReplayParts parts = take_apart(short_replay());
    CHECK_NOTHROW(decode_replay(put_together(parts), "sound"));
    SECTION("claims") {
        parts.claims[GENERATE(range(0, 4))] = std::int64_t{1} << 40;
        CHECK_THROWS_WITH(decode_replay(put_together(parts), "huge"),
                          mentions("huge: claims more") && mentions("60 minutes"));
    }
    SECTION("unpacks") {
        parts.streams[1].resize(1 << 20);
        CHECK_THROWS_WITH(decode_replay(put_together(parts), "bomb"),
                          mentions("bomb: ") && mentions("unpacks to more"));
    }
}

bool is_safe_to_draw(const Snapshot& snapshot) {
    const auto is_player = [](int index) { return index >= -1 && index < sim::max_players; };
    const auto is_sound = [](const Figure& figure) {
        return figure.team <= 1 && figure.action <= sim::Action::despair && figure.progress >= 0 &&
               figure.progress <= 1 && std::abs(figure.position.x) + std::abs(figure.position.y) <= 200 &&
               std::isfinite(figure.facing.x + figure.stride);
    };
    return snapshot.phase <= sim::Phase::full_time && snapshot.period <= sim::Period::shoot_out &&
           snapshot.restart_team <= 1 && is_player(snapshot.ball.owner) &&
           std::isfinite(snapshot.ball.position.x) && snapshot.ball.position.z >= 0 &&
           std::ranges::all_of(snapshot.players, is_sound) && is_sound(snapshot.referee) &&
           std::ranges::all_of(snapshot.seats, [&](const Seat& seat) {
               return is_player(seat.player) && is_player(seat.pass_target);
           });
}

void play_fuzzed(const ReplayParts& parts) {
    const Recording recording = decode_replay(put_together(parts), "fuzzed");
    for (int i = 0; i <= 12; ++i)
        REQUIRE(is_safe_to_draw(snapshot_at(recording, duration(recording) * i / 12)));
    REQUIRE(std::ranges::all_of(recording.events, [](const sim::Event& event) {
        return event.kind <= sim::EventKind::full_time && event.team <= 1 &&
               event.player < sim::max_players && std::isfinite(event.position.x + event.strength);
    }));
    REQUIRE(recording.fixture.turf <= sim::Turf::icy);
    REQUIRE(recording.fixture.pitch.half_length <= 56);
}

void fuzz_replays(int rounds) {
    const ReplayParts sound = take_apart(short_replay());
    test::fuzz(sound.summary, rounds, [&](Bytes bytes) {
        play_fuzzed({sound.claims, std::move(bytes), sound.streams});
    });
    for (const int i : {0, 1}) {
        test::fuzz(sound.streams[i], rounds, [&](Bytes bytes) {
            ReplayParts parts = sound;
            parts.claims[ReplayParts::event_bytes + i] = std::ssize(bytes);
            parts.streams[i] = std::move(bytes);
            play_fuzzed(parts);
        });
    }
}

TEST_CASE("injured replays with sound checksums are refused or safe to play") {
    fuzz_replays(150);
}
TEST_CASE("very many injured replays are refused or safe to play", "[.soak]") {
    fuzz_replays(10'000);
}

TEST_CASE("the longest and fullest match fits the limits", "[.soak]") {
    const sim::Setup setup{2, sim::Mode::knockout, sim::max_team_size, sim::max_half_seconds};
    const Recording recording = decode_replay(encode_replay(test::record_match(setup)), "longest");
    CHECK(snapshot_at(recording, duration(recording)).phase == sim::Phase::full_time);
}

}  // namespace
}  // namespace rotofoot::replay
