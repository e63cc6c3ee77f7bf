// The sanitizers hold freed memory back on purpose, and look for leaks themselves.
#if defined(__linux__) && !defined(ROTOFOOT_SANITIZED)
#include <unistd.h>

#include <fstream>

#include "tests/game/app/scripted_run.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;

namespace {

long resident_kilobytes() {
    long total = 0;
    long resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * sysconf(_SC_PAGESIZE) / 1024;
}

/// How far memory grew after the first third of the time.
long attract_growth(int minutes) {
    test::ScriptedRun run({"--seed", "2", "--resolution", "320x200"});
    long settled = 0;
    for (int second = 0; second < minutes * 60; ++second) {
        for (int tenth = 0; tenth < 10; ++tenth) run.frame(0.1F);
        if (second % 5 == 0) draw(run.game);
        if (second == minutes * 20) settled = resident_kilobytes();
    }
    return resident_kilobytes() - settled;
}

}  // namespace

TEST_CASE("memory stays flat in the attract loop") {
    CHECK(attract_growth(12) < 1024);
}

TEST_CASE("memory stays flat through a day of the attract loop", "[.soak]") {
    CHECK(attract_growth(24 * 60) < 1024);
}
#endif
