#include <iostream>

#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "engine/platform/process.hpp"
#include "game/app/desktop.hpp"
#include "game/app/launch.hpp"
#include "game/app/simulate.hpp"

namespace rotofoot::app {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_arguments = 2;

SimulateOptions simulation_from(const Options& options) {
    sim::Setup setup{.seed = options.seed.value_or(1),
                     .mode = options.knockout ? sim::Mode::knockout : sim::Mode::match};
    setup.team_size = options.team_size.value_or(setup.team_size);
    setup.half_seconds = options.half_seconds.value_or(setup.half_seconds);
    setup.turf = options.turf.value_or(setup.turf);
    setup.teams[0].level = options.home_level.value_or(sim::Level::normal);
    setup.teams[1].level = options.away_level.value_or(sim::Level::normal);
    return {setup, options.matches, options.trace, options.save,
            data::open_assets(platform::from_utf8(options.assets))};
}

void carry_out(const Options& options) {
    if (options.task == Task::simulate) {
        return simulate(simulation_from(options), std::cout,
                        platform::errors_go_to_terminal() ? &std::cerr : nullptr);
    }
    if (options.task == Task::export_assets) {
        const auto [written, left_alone] = data::export_assets(platform::from_utf8(options.path));
        std::cout << "Wrote " << written << " files to " << options.path;
        if (left_alone > 0) std::cout << ", and left alone " << left_alone << " that were already there";
        std::cout << '\n';
        return;
    }
    screens::Game game = launch(options, platform::user_folder());
    if (!options.screenshot.empty()) {
        run_unattended(game, options.at);
        return platform::save_png(picture_of(game), platform::from_utf8(options.screenshot));
    }
    try {
        Desktop(game, options.scale).run();
    } catch (const std::exception&) {
        quit(game);
        throw;
    }
}

}  // namespace
}  // namespace rotofoot::app

int main(int argc, char** argv) {
    using namespace rotofoot::app;
    rotofoot::platform::return_large_blocks_promptly();
    try {
        const auto parsed = parse_command_line({argv, static_cast<std::size_t>(argc)});
        const auto* reply = std::get_if<Reply>(&parsed);
        if (reply != nullptr && reply->is_error) throw BadArgument(reply->text + " (see --help)");
        if (reply != nullptr) {
            std::cout << reply->text << '\n';
        } else {
            carry_out(std::get<Options>(parsed));
        }
        if (!std::cout.flush()) throw std::runtime_error("standard output cannot be written");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "rotofoot: " << error.what() << '\n';
        return dynamic_cast<const BadArgument*>(&error) != nullptr ? exit_bad_arguments : exit_failure;
    }
}
