#include <cstdlib>
#include <new>

#include "tests/game/replay/recorded.hpp"
#include "tests/support/catch.hpp"

namespace {

std::size_t& allocations_so_far() {
    static std::size_t count = 0;
    return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these stand in for the standard allocator, to count its use.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations_so_far();
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace rotofoot::replay {
namespace {

TEST_CASE("recording and playing back allocate nothing") {
    play::Match match = play::start_match({.seed = 4});
    const std::size_t at_first = allocations_so_far();
    Recorder recorder({});
    const std::size_t once_reserved = allocations_so_far();
    for (int tick = 0; tick < 1200; ++tick) {
        const sim::Events events = advance(match);
        recorder.record(play::snapshot(match), {events.begin(), events.end()});
        snapshot_at(recorder.recording(), duration(recorder.recording()) / 2);
    }
    const std::size_t at_last = allocations_so_far();
    CHECK(once_reserved > at_first);
    CHECK(at_last == once_reserved);
}

}  // namespace
}  // namespace rotofoot::replay
