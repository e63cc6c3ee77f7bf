#include "game/app/launch.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "engine/gfx/convert.hpp"
#include "engine/platform/files.hpp"
#include "game/data/settings_file.hpp"
#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/plan.hpp"
#include "game/screens/routes.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::app {
namespace {

screens::ScreenPtr first_screen(screens::Session& session, const Options& options) {
    switch (options.task) {
        case Task::menu: return open_main_menu(session);
        case Task::match: return open_quick_match(session);
        case Task::practice: return open_practice(session);
        case Task::shoot_out: return open_match(session, chosen_match(session, sim::Mode::shoot_out));
        case Task::cup: return open_cup(session);
        case Task::lab: return open_lab(session, platform::from_utf8(options.path));
        case Task::replay: return open_replay(session, platform::from_utf8(options.path));
        default: return open_attract(session);
    }
}

void require_team(std::span<const data::Team> teams, const std::optional<std::string>& wanted,
                  const char* option) {
    if (!wanted || find_team(teams, *wanted)) return;
    std::string codes;
    for (const data::Team& team : teams) codes += (codes.empty() ? "" : ", ") + team.code;
    throw BadArgument(std::string(option) + ": no team is called '" + *wanted + "'; there are " + codes);
}

}  // namespace

screens::Game launch(const Options& options, const std::optional<std::filesystem::path>& user_folder) {
    const bool for_screenshot = !options.screenshot.empty();
    std::optional<data::Places> places;
    if (user_folder) places = data::places_in(*user_folder);
    std::filesystem::path settings_file = platform::from_utf8(options.config);
    if (settings_file.empty() && places) settings_file = places->settings;
    const data::Assets assets = data::open_assets(platform::from_utf8(options.assets));
    const std::vector<data::Team> teams = data::load_teams(assets);
    const data::LoadedSettings loaded =
        settings_file.empty() ? data::LoadedSettings{} : data::load_settings(settings_file, teams);
    const data::Settings settings = with_overrides(loaded.settings, options);

    screens::Game game{.session = {
                           .assets = assets,
                           .teams = teams,
                           .settings = settings,
                           .baseline = settings,
                           .seed = options.seed     ? *options.seed
                                   : for_screenshot ? 1
                                                    : std::random_device{}(),
                           .may_read_clock = !for_screenshot,
                           .fonts = ui::Fonts(assets, settings.resolution),
                           .bindings = settings.bindings,
                       }};
    screens::Session& session = game.session;
    require_team(session.teams, options.home_team, "--home-team");
    require_team(session.teams, options.away_team, "--away-team");

    // Someone's own art is tried now, so that a mistake in it does not wait to end a match.
    if (!assets.overrides.empty())
        stage_for(session, make_fixture(session.teams[0], session.teams[1], {}, {}));

    if (options.task == Task::cup && places) session.cup = data::load_cup(places->cup);

    // A screenshot saves nothing, and does not show hints by what was played before.
    if (!for_screenshot) {
        session.settings_file = settings_file;
        session.places = places;
        if (places) {
            attempt(session, [&] { session.progress = data::load_progress(places->progress); });
            if (!platform::is_writable(*user_folder))
                report(session,
                       platform::to_utf8(*user_folder) + " is read-only, so nothing can be saved there");
        } else {
            report(session, options.config.empty()
                                ? "There is no writable home folder, so nothing can be saved"
                                : "There is no writable home folder, so only settings can be saved");
        }
    }
    for (const std::string& problem : loaded.problems) report(session, problem);
    if (loaded.problems.size() > 1) {
        session.notice.text =
            loaded.problems.front() + " (and " + std::to_string(loaded.problems.size() - 1) + " more)";
    }
    if (for_screenshot) session.notice = {};
    game.screens.push_back(first_screen(session, options));
    return game;
}

void run_unattended(screens::Game& game, double seconds) {
    constexpr double frames_a_second = 60;
    input::State no_input;
    sound::Cues unheard;
    advance(game, no_input, 0, unheard);
    for (long frame = std::lround(seconds * frames_a_second); frame > 0; --frame) {
        unheard = {};
        advance(game, no_input, 1 / static_cast<float>(frames_a_second), unheard);
    }
}

gfx::Image picture_of(screens::Game& game) {
    const gfx::Palette palette = draw(game);
    return gfx::to_image(game.frame, palette);
}

}  // namespace rotofoot::app
