#include "engine/gfx/targets.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <ctime>

#include "tests/bench/workload.hpp"

namespace rotofoot::bench {
namespace {

constexpr int rounds = 9;
constexpr double shortest_run = 2000;  // Microseconds.

struct Entry {
    const Contender* contender;
    std::int64_t target;  ///< A Highway target, or 0 for the best.
    std::string target_name;
    std::vector<double> runs;
};

double thread_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

double time_run(const Entry& entry, int frames) {
    hwy::SetSupportedTargetsForTest(entry.target);
    entry.contender->draw(frames - 1);  // Refills the caches that the contender before has emptied.
    int drawn = 0;
    double spent = 0;
    for (int passes = 1; spent < shortest_run; passes *= 2) {
        const double start = thread_microseconds();
        for (int i = 0; i < passes * frames; ++i) entry.contender->draw(i % frames);
        spent += thread_microseconds() - start;
        drawn += passes * frames;
    }
    hwy::SetSupportedTargetsForTest(0);
    return spent / drawn;
}

std::vector<Entry> entries_of(const Workload& workload) {
    std::vector<Entry> entries;
    for (const Contender& contender : workload.contenders) {
        entries.push_back({&contender, 0});
        if (!workload.on_every_target || contender.renderer != engine_name) continue;
        if ((hwy::SupportedTargets() & HWY_AVX2) != 0) entries.push_back({&contender, HWY_AVX2, "avx2"});
        if ((hwy::SupportedTargets() & HWY_SSE4) != 0) entries.push_back({&contender, HWY_SSE4, "sse4"});
    }
    return entries;
}

}  // namespace

std::vector<Timing> measure(const Workload& workload) {
    std::vector<Entry> entries = entries_of(workload);
    for (int round = 0; round < rounds; ++round) {
        for (Entry& entry : entries) entry.runs.push_back(time_run(entry, workload.frames));
    }
    std::vector<Timing> timings;
    for (Entry& entry : entries) {
        std::ranges::sort(entry.runs);
        timings.push_back(
            {entry.contender->renderer, entry.target_name, entry.runs[rounds / 2], entry.contender->psnr});
    }
    return timings;
}

}  // namespace rotofoot::bench
