#include "tests/game/replay/recorded.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::replay {
namespace {

TEST_CASE("recording and playing back allocate nothing") {
    play::Match match = play::start_match({.seed = 4});
    const std::size_t at_first = test::allocations_so_far();
    Recorder recorder({});
    const std::size_t once_reserved = test::allocations_so_far();
    for (int tick = 0; tick < 1200; ++tick) {
        const sim::Events events = advance(match);
        recorder.record(play::snapshot(match), {events.begin(), events.end()});
        snapshot_at(recorder.recording(), duration(recorder.recording()) / 2);
    }
    const std::size_t at_last = test::allocations_so_far();
    CHECK(once_reserved > at_first);
    CHECK(at_last == once_reserved);
}

}  // namespace
}  // namespace rotofoot::replay
