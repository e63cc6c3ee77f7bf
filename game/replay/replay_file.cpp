#include "game/replay/replay_file.hpp"

#include <zlib.h>

#include <stdexcept>

#include "game/replay/fixture_format.hpp"

// Inside the envelope: the head, then two zlib streams, the events and the frames.

namespace rotofoot::replay {
namespace {

constexpr std::size_t largest_event = 48;  // Bytes.

struct Head {
    Summary summary;
    std::size_t frames = 0;
    std::size_t events = 0;
    std::size_t event_bytes = 0;  // Unpacked.
    std::size_t frame_bytes = 0;
};

template <typename Io>
void transfer(Io& io, Head& head) {
    for (std::size_t* size : {&head.frames, &head.events, &head.event_bytes, &head.frame_bytes}) {
        io.number(*size, std::size_t{0}, SIZE_MAX);
    }
    transfer(io, head.summary.fixture);
    for (const int team : {0, 1}) {
        io.number(head.summary.score[team], std::uint8_t{0}, std::uint8_t{255});
        io.number(head.summary.penalties[team], std::uint8_t{0}, std::uint8_t{64});
    }
}

template <typename Io>
void transfer(Io& io, sim::Event& event) {
    io.number(event.kind, sim::EventKind::touch, sim::EventKind::full_time);
    io.number(event.team, std::int8_t{-1}, std::int8_t{1});
    io.number(event.player, std::int8_t{-1}, std::int8_t{sim::max_players - 1});
    io.number(event.tick, 0, 1 << 28);
    for (int axis = 0; axis < 3; ++axis) io.real(event.position[axis], -100, 100);
    io.real(event.strength, 0, 1);
}

/// One zlib stream of two parts. It is made a little at a time, since saving is when memory use peaks.
void put_deflated(Bytes& bytes, std::span<const std::uint8_t> first, std::span<const std::uint8_t> second) {
    bytes.reserve(bytes.size() + compressBound(static_cast<uLong>(first.size() + second.size())));
    z_stream stream{};
    if (deflateInit_(&stream, Z_DEFAULT_COMPRESSION, ZLIB_VERSION, sizeof stream) != Z_OK)
        throw std::bad_alloc();
    for (const auto& [part, ending] : {std::pair{first, Z_NO_FLUSH}, std::pair{second, Z_FINISH}}) {
        stream.next_in = const_cast<std::uint8_t*>(part.data());
        stream.avail_in = static_cast<uInt>(part.size());
        do {
            std::array<std::uint8_t, 4096> piece{};
            stream.next_out = piece.data();
            stream.avail_out = piece.size();
            deflate(&stream, ending);
            bytes.insert(bytes.end(), piece.data(), stream.next_out);
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
}

/// Never unpacks more than `size` bytes, whatever the stream holds.
Bytes take_inflated(ByteReader& reader, std::size_t size, const std::string& file_name) {
    constexpr std::size_t best_zlib_ratio = 1032;
    reader.require(size <= reader.rest().size() * best_zlib_ratio);
    Bytes plain(size);
    auto made = static_cast<uLongf>(size);
    auto used = static_cast<uLong>(reader.rest().size());
    const int result = uncompress2(plain.data(), &made, reader.rest().data(), &used);
    if (result == Z_BUF_ERROR) {
        throw std::runtime_error(file_name + ": is damaged (it unpacks to more than its limit of " +
                                 std::to_string(size) + " bytes)");
    }
    reader.require(result == Z_OK && made == size);
    reader.skip(used);
    return plain;
}

Head take_head(ByteReader& reader, const std::string& file_name) {
    Head head;
    transfer(reader, head);
    if (head.frames > max_frames || head.frame_bytes > max_frame_bytes || head.events > max_events ||
        head.event_bytes > head.events * largest_event) {
        throw std::runtime_error(file_name + ": claims more than the longest match; the limit is " +
                                 std::to_string(max_seconds / 60) + " minutes and " +
                                 std::to_string(max_frame_bytes >> 20) + " MB unpacked");
    }
    reader.require(head.frames > 0);
    head.summary.seconds = static_cast<double>(head.frames - 1) * ticks_per_frame / sim::ticks_per_second;
    return head;
}

}  // namespace

Bytes encode_replay(const Recording& recording) {
    ByteWriter events;
    for (std::size_t i = 0; i < recording.events.size(); ++i) {
        put_number(events.bytes, recording.event_ticks[i]);
        sim::Event event = recording.events[i];
        transfer(events, event);
    }
    const std::span earlier_frames = recording.frames.earlier_blocks();
    const Bytes last_frames = recording.frames.last_block();

    const Snapshot end = snapshot_at(recording, duration(recording));
    Head head{{recording.fixture, end.score, penalties_scored(end.shoot_out)},
              recording.frames.size(),
              recording.events.size(),
              events.bytes.size(),
              earlier_frames.size() + last_frames.size()};

    ByteWriter contents;
    transfer(contents, head);
    put_deflated(contents.bytes, events.bytes, {});
    put_deflated(contents.bytes, earlier_frames, last_frames);
    return seal(replay_format, contents.bytes);
}

Recording decode_replay(std::span<const std::uint8_t> bytes, const std::string& file_name) {
    ByteReader reader = unseal(replay_format, bytes, file_name);
    const Head head = take_head(reader, file_name);
    Recording recording{head.summary.fixture};

    const Bytes event_bytes = take_inflated(reader, head.event_bytes, file_name);
    ByteReader events(event_bytes, file_name);
    const auto last_tick = static_cast<std::int32_t>(head.frames - 1) * ticks_per_frame;
    for (std::int32_t tick = 0; recording.events.size() < head.events;) {
        events.number(tick, tick, last_tick);
        recording.event_ticks.push_back(tick);
        transfer(events, recording.events.emplace_back());
    }

    auto frames = FrameStore::from_bytes(take_inflated(reader, head.frame_bytes, file_name), head.frames);
    reader.require(frames && reader.rest().empty() && events.rest().empty());
    recording.frames = std::move(*frames);
    return recording;
}

Summary decode_summary(std::span<const std::uint8_t> bytes, const std::string& file_name) {
    ByteReader reader = unseal(replay_format, bytes, file_name);
    return take_head(reader, file_name).summary;
}

}  // namespace rotofoot::replay
