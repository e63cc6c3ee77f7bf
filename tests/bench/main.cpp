#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdio>

#include "tests/bench/workload.hpp"

namespace rotofoot::bench {
namespace {

/// Narrower targets go in the workload's name, so that each workload has one row of ours.
void print_csv(const std::string& name, const std::vector<Timing>& timings) {
    for (const Timing& timing : timings) {
        const std::string workload = timing.target.empty() ? name : name + "/" + timing.target;
        std::printf("%s,%s,%.2f\n", workload.c_str(), timing.renderer.c_str(), timing.microseconds);
    }
}

void print_table(const std::string& name, const Workload& workload, const std::vector<Timing>& timings) {
    double fastest_peer = HUGE_VAL;
    for (const Timing& timing : timings) {
        if (timing.renderer != engine_name) fastest_peer = std::min(fastest_peer, timing.microseconds);
    }
    for (const Timing& timing : timings) {
        const bool first = &timing == timings.data();
        const std::string renderer =
            timing.target.empty() ? timing.renderer : timing.renderer + " " + timing.target;
        std::printf("%-40s %-16s %10.1f", first ? name.c_str() : "", renderer.c_str(), timing.microseconds);
        if (std::isfinite(fastest_peer)) std::printf(" %9.2fx", fastest_peer / timing.microseconds);
        if (timing.psnr) std::printf(" %7.2f", *timing.psnr);
        if (first && workload.palette_psnr) std::printf(" (the palette allows %.2f)", *workload.palette_psnr);
        std::printf("\n");
    }
}

void run(bool csv, const std::string& filter) {
    if (csv) {
        std::printf("workload,renderer,microseconds\n");
    } else {
        std::printf("%-40s %-16s %10s %10s %7s\n", "Workload", "Renderer", "us a frame", "v. peers",
                    "PSNR dB");
    }
    for (const std::vector<Recipe>& group : {peer_workloads(), technique_workloads(), screen_workloads()}) {
        for (const Recipe& recipe : group) {
            if (recipe.name.find(filter) == std::string::npos) continue;
            const Workload workload = recipe.make();
            const std::vector<Timing> timings = measure(workload);
            csv ? print_csv(recipe.name, timings) : print_table(recipe.name, workload, timings);
            std::fflush(stdout);
        }
    }
}

}  // namespace
}  // namespace rotofoot::bench

int main(int argc, char** argv) try {
    CLI::App app("Times Rotofoot's renderer, on one thread, beside other software renderers.");
    bool csv = false;
    std::string filter;
    app.add_flag("--csv", csv, "Print workload,renderer,microseconds");
    app.add_option("filter", filter, "Run only the workloads whose names hold this text");
    CLI11_PARSE(app, argc, argv);
    rotofoot::bench::run(csv, filter);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
