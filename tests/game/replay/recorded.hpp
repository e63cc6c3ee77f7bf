#pragma once

#include <vector>

#include "game/play/match.hpp"
#include "game/replay/recording.hpp"

namespace rotofoot::test {

inline replay::Fixture plain_fixture(const sim::Setup& setup) {
    return {.sides = {{{"Étoile Rouge", "ÉTO", {{255, 0, 56}}, {255, 226, 30}},
                       {"Blue", "BLU", {{28, 72, 240}}, {70, 230, 240}}}},
            .pitch = sim::pitch_for(setup),
            .mode = setup.mode};
}

inline std::vector<std::uint8_t> all_blocks(const replay::FrameStore& store) {
    std::vector<std::uint8_t> bytes = store.last_block();
    bytes.insert(bytes.begin(), store.earlier_blocks().begin(), store.earlier_blocks().end());
    return bytes;
}

/// Records a computer match to its end, or for that many ticks. `watch` sees each tick as it is recorded.
template <typename Watch>
replay::Recording record_match(const sim::Setup& setup, int ticks, Watch watch) {
    play::Match match = play::start_match(setup);
    replay::Recorder recorder(plain_fixture(setup));
    for (int tick = 0; tick < ticks && !finished(match); ++tick) {
        const sim::Events events = advance(match);
        const replay::Snapshot snapshot = play::snapshot(match);
        recorder.record(snapshot, {events.begin(), events.end()});
        watch(snapshot, events);
    }
    return recorder.recording();
}

inline replay::Recording record_match(const sim::Setup& setup, int ticks = INT32_MAX) {
    return record_match(setup, ticks, [](const replay::Snapshot&, const sim::Events&) {});
}

}  // namespace rotofoot::test
