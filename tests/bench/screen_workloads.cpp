#include <cstring>
#include <memory>

#include "engine/gfx/convert.hpp"
#include "game/app/launch.hpp"
#include "game/sound/cues.hpp"
#include "tests/bench/scene.hpp"
#include "tests/bench/workload.hpp"

namespace rotofoot::bench {
namespace {

/// A screen of the game: how it is started, and the moment to draw.
struct Shot {
    const char* name;
    std::vector<const char*> arguments;
    double seconds = 0;
    std::string_view after;  ///< If not empty, the seconds count from when a screen of this title shows.
};

screens::Game game_at(const Shot& shot, const std::string& resolution) {
    std::vector<const char*> arguments{"rotofoot", "--resolution", resolution.c_str(), "--screenshot",
                                       "unused"};
    arguments.insert(arguments.end(), shot.arguments.begin(), shot.arguments.end());
    screens::Game game =
        app::launch(std::get<app::Options>(app::parse_command_line(arguments)), std::nullopt);
    game.session.progress.hints_used = ~0U;
    while (!shot.after.empty() && game.screens.back()->title() != shot.after) app::run_unattended(game, 0.5);
    app::run_unattended(game, shot.seconds);
    return game;
}

/// Draws and expands each game in turn, as the main loop does.
Workload whole_frames(std::vector<screens::Game> games) {
    const int count = static_cast<int>(games.size());
    const gfx::Size size = games[0].session.settings.resolution;
    const auto pixels = std::make_shared<Pixels>(size.width * size.height);
    const auto shared = std::make_shared<std::vector<screens::Game>>(std::move(games));
    return {count, {{engine_name, [=](int frame) {
                         screens::Game& game = (*shared)[frame];
                         const gfx::Palette palette = draw(game);
                         gfx::expand(game.frame, palette, pixels->data(), size.width * 4);
                     }}}};
}

/// Moments of open play, each drawn many times running so that the caches are as warm as in a game.
Workload default_match() {
    constexpr int repeats = 16;
    std::vector<screens::Game> games;
    for (const char* seed : {"1", "2", "3", "4", "5", "6"})
        games.push_back(game_at({"", {"match", "--seed", seed}, 9}, "640x360"));
    Workload workload = whole_frames(std::move(games));
    workload.frames *= repeats;
    workload.contenders[0].draw = [draw = workload.contenders[0].draw](int frame) { draw(frame / repeats); };
    const auto from = std::make_shared<Pixels>(screen.width * screen.height, 1);
    const auto to = std::make_shared<Pixels>(from->size());
    workload.contenders.push_back(
        {"memcpy", [=](int) { std::memcpy(to->data(), from->data(), from->size() * 4); }});
    return workload;
}

}  // namespace

std::vector<Recipe> screen_workloads() {
    const std::vector<Shot> shots{
        {"attract", {}, 3},
        {"attract-cross-fade", {}, 23.5},
        {"attract-dive", {}, 25.5},
        {"menu", {"menu"}, 1},
        {"lab", {"lab"}, 1},
        {"match6", {"match"}, 9},
        {"match11", {"match", "--team-size", "11"}, 9},
        {"match11-night", {"match", "--team-size", "11", "--time", "night", "--pitch", "wet"}, 9},
        {"goal-replay", {"match"}, 3, "Goal replay"},
        {"half-time", {"match", "--half", "20"}, 1, "Half-time"},
    };
    std::vector<Recipe> recipes{{"default-match/filtered", default_match}};
    for (const char* resolution : {"320x200", "640x360", "1920x1080"}) {
        for (const Shot& shot : shots) {
            recipes.push_back({std::string("screen-") + shot.name + "/" + resolution, [=] {
                                   std::vector<screens::Game> games;
                                   games.push_back(game_at(shot, resolution));
                                   return whole_frames(std::move(games));
                               }});
        }
    }
    return recipes;
}

}  // namespace rotofoot::bench
