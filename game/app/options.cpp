#include "game/app/options.hpp"

#include <CLI/CLI.hpp>

#include "game/data/names.hpp"

namespace rotofoot::app {
namespace {

constexpr int max_scale = 16;
constexpr int max_matches = 1'000'000;
constexpr int max_screenshot_seconds = 86'400;

/// An option whose text `parse` turns into a value, or into nothing if it is not `expected`.
template <typename Target, typename Parse>
CLI::Option* add_parsed(CLI::App& app, const std::string& name, Target& target, const std::string& help,
                        const std::string& expected, Parse parse) {
    const auto store = [&target, name, expected, parse](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(name, "expected " + expected + ", not '" + text + "'");
        target = *value;
    };
    return app.add_option_function<std::string>(name, store, help);
}

/// CLI11's own conversion would read 010 as eight, and -1 as a huge seed.
template <typename Target, typename Number>
CLI::Option* add_whole(CLI::App& app, const std::string& name, Target& target, const std::string& help,
                       Number low, Number high) {
    const auto parse = [low, high](const std::string& text) { return data::parse_whole(text, low, high); };
    const std::string expected = "a whole number from " + std::to_string(low) + " to " + std::to_string(high);
    return add_parsed(app, name, target, help, expected, parse)->type_name("N");
}

template <typename Enum>
CLI::Option* add_named(CLI::App& app, const std::string& name, std::optional<Enum>& target,
                       const std::string& help) {
    const std::string words = data::one_of(data::names<Enum>);
    return add_parsed(app, name, target, help + ": " + words, words, data::parse_name<Enum>)
        ->type_name("WORD");
}

/// CLI11 would take the next option for the name of a file whose name was left out.
CLI::Option* add_path(CLI::App& app, const std::string& name, std::string& target, const std::string& help,
                      const std::string& kind = "") {
    const auto parse = [](const std::string& text) {
        return text.empty() || text.starts_with("--") ? std::nullopt : std::optional(text);
    };
    return add_parsed(app, name, target, help, "a path", parse)->type_name(kind);
}

std::optional<double> parse_moment(const std::string& text) {
    double seconds = 0;
    if (CLI::detail::lexical_cast(text, seconds) && seconds >= 0 && seconds <= max_screenshot_seconds)
        return seconds;
    return std::nullopt;
}

void add_general_options(CLI::App& app, Options& options) {
    add_whole(app, "--seed", options.seed, "The same seed gives the same match and the same pictures",
              std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
    add_named(app, "--quality", options.quality, "How to draw (default filtered)");
    add_parsed(app, "--resolution", options.resolution,
               "The framebuffer, 320x200 to 1920x1080 (default 640x360)", std::string(data::resolution_form),
               data::parse_resolution)
        ->type_name("WxH");
    add_whole(app, "--scale", options.scale, "The window's size, in multiples of the framebuffer", 1,
              max_scale);
    app.add_flag("--fullscreen", options.fullscreen, "Fill the display");
    app.add_flag("--mute", options.mute, "Start without sound");
    add_path(app, "--config", options.config, "Use this settings file", "FILE");
    add_path(app, "--assets", options.assets, "Files here replace the built-in art and teams", "DIR");
    CLI::Option* screenshot = add_path(app, "--screenshot", options.screenshot,
                                       "Save a PNG and exit; needs no display", "FILE.png");
    add_parsed(app, "--at", options.at, "The moment for --screenshot (default 0)",
               "seconds from 0 to " + std::to_string(max_screenshot_seconds), parse_moment)
        ->type_name("SECONDS")
        ->needs(screenshot);
}

void add_length_and_size(CLI::App& command, Options& options) {
    add_whole(command, "--team-size", options.team_size,
              "Players a side, keeper included: 2 to 11 (default 6)", sim::min_team_size, sim::max_team_size);
    add_whole(command, "--half", options.half_seconds, "Seconds in each half: 10 to 600 (default 90)",
              data::min_half_seconds, sim::max_half_seconds);
    add_named(command, "--pitch", options.turf, "The surface");
}

void add_fixture_options(CLI::App& command, Options& options) {
    command.add_option("--home-team", options.home_team, "Your team, by name or code")->type_name("TEAM");
    command.add_option("--away-team", options.away_team, "The other team")->type_name("TEAM");
    add_named(command, "--level", options.level, "How well the computer plays");
    add_named(command, "--time", options.time_of_day, "The time of day");
}

void add_simulate_options(CLI::App& command, Options& options) {
    add_whole(command, "--matches", options.matches, "How many; each takes the next seed (default 1)", 1,
              max_matches);
    add_named(command, "--home", options.home_level, "The home side's level");
    add_named(command, "--away", options.away_level, "The away side's level");
    add_length_and_size(command, options);
    command.add_flag("--knockout", options.knockout, "Settle draws by golden goal, then penalties");
    add_path(command, "--trace", options.trace, "Write positions, ten times a second", "FILE.csv");
    add_path(command, "--save", options.save, "Write a replay of the first match", "FILE");
}

void add_commands(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, Task task, const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)
                    ->callback([&options, task] { options.task = task; })
                    ->footer("The options in `rotofoot --help` are accepted here too.");
    };
    CLI::App& match = add("match", Task::match, "Go straight to kick-off");
    add_fixture_options(match, options);
    add_length_and_size(match, options);
    add("menu", Task::menu, "Open the main menu");
    add("practice", Task::practice, "Learn the controls, then take the shooting challenge");
    add_fixture_options(add("shoot-out", Task::shoot_out, "Take and face penalties"), options);
    add("cup", Task::cup, "Start or resume the cup");
    add_path(add("lab", Task::lab, "See how each effect works"), "IMAGE", options.path,
             "A PNG, JPEG or BMP to try them on");
    add_path(add("replay", Task::replay, "Watch a saved match"), "FILE", options.path, "The replay")
        ->required();
    add_simulate_options(
        add("simulate", Task::simulate, "Play computer matches and print CSV; needs no display"), options);
    add_path(add("export-assets", Task::export_assets,
                 "Write out the built-in art and teams, overwriting nothing"),
             "DIR", options.path, "Where to")
        ->required();
}

}  // namespace

std::variant<Options, Reply> parse_command_line(std::span<const char* const> arguments) {
    Options options;
    CLI::App app("Top-down football, drawn in software. With no subcommand it opens the attract loop.",
                 "rotofoot");
    app.fallthrough();
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "rotofoot " ROTOFOOT_VERSION);
    app.get_formatter()->column_width(26);
    add_general_options(app, options);
    add_commands(app, options);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::CallForHelp&) {
        return Reply{app.help()};
    } catch (const CLI::ExtrasError&) {
        return Reply{"'" + app.remaining(true).at(0) + "' is not expected here", true};
    } catch (const CLI::ParseError& error) {
        return Reply{error.what(), error.get_exit_code() != 0};
    }
    if (!options.screenshot.empty() &&
        (options.task == Task::simulate || options.task == Task::export_assets)) {
        return Reply{"--screenshot: this subcommand shows no screen", true};
    }
    if (!options.trace.empty() && options.trace == options.save)
        return Reply{"--trace and --save need different files", true};
    return options;
}

data::Settings with_overrides(data::Settings settings, const Options& options) {
    settings.quality = options.quality.value_or(settings.quality);
    settings.resolution = options.resolution.value_or(settings.resolution);
    settings.fullscreen = options.fullscreen || (settings.fullscreen && options.scale == 0);
    settings.mute = options.mute || settings.mute;
    data::MatchChoice& match = settings.match;
    match.home = options.home_team.value_or(match.home);
    match.away = options.away_team.value_or(match.away);
    match.level = options.level.value_or(match.level);
    match.team_size = options.team_size.value_or(match.team_size);
    match.half_seconds = options.half_seconds.value_or(match.half_seconds);
    match.turf = options.turf.value_or(match.turf);
    match.time_of_day = options.time_of_day.value_or(match.time_of_day);
    return settings;
}

}  // namespace rotofoot::app
