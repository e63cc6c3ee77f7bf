#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/gfx/quality.hpp"

namespace rotofoot::bench {

/// The renderer name of our own rows.
constexpr const char* engine_name = "rotofoot";

/// One way to draw a workload.
struct Contender {
    std::string renderer;
    std::function<void(int frame)> draw;
    std::optional<double> psnr;
};

struct Workload {
    int frames = 1;  ///< A timed run draws frames 0 to frames - 1.
    std::vector<Contender> contenders;
    bool on_every_target = false;        ///< Also time the engine with narrower vectors.
    std::optional<double> palette_psnr;  ///< What the reference scores in its nearest palette colours.
};

/// Makes a workload when its turn comes, so that only one holds memory at a time.
struct Recipe {
    std::string name;
    std::function<Workload()> make;
};

/// Adds NAME/nearest and NAME/filtered.
inline void add_in_both_qualities(std::vector<Recipe>& recipes, const std::string& name,
                                  const std::function<Workload(gfx::Quality)>& make) {
    recipes.push_back({name + "/nearest", [make] { return make(gfx::Quality::nearest); }});
    recipes.push_back({name + "/filtered", [make] { return make(gfx::Quality::filtered); }});
}

/// The engine beside pixman, SDL2 and SDL2_gfx.
std::vector<Recipe> peer_workloads();

/// The techniques that the peers lack.
std::vector<Recipe> technique_workloads();

/// Whole frames of the game, filtered.
std::vector<Recipe> screen_workloads();

struct Timing {
    std::string renderer;
    std::string target;  ///< Empty for the best that the processor has.
    double microseconds = 0;
    std::optional<double> psnr;
};

/// The median CPU time a frame of each contender. Their runs take turns, so that all meet the same machine.
std::vector<Timing> measure(const Workload& workload);

}  // namespace rotofoot::bench
