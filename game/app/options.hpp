#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>

#include "game/data/settings.hpp"

namespace rotofoot::app {

enum class Task : std::uint8_t {
    attract,
    menu,
    match,
    practice,
    shoot_out,
    cup,
    lab,
    replay,
    simulate,
    export_assets
};

/// The command line. What is optional overrides the settings file for this run. Paths are UTF-8.
struct Options {
    Task task = Task::attract;
    std::string path;  // The lab's image, the replay, or the folder to export to.

    std::optional<std::uint64_t> seed;
    std::optional<gfx::Quality> quality;
    std::optional<gfx::Size> resolution;
    int scale = 0;  // 0 suits the display.
    bool fullscreen = false;
    bool mute = false;
    std::string config;
    std::string assets;
    std::string screenshot;
    double at = 0;

    std::optional<std::string> home_team, away_team;
    std::optional<sim::Level> level;
    std::optional<int> team_size;
    std::optional<int> half_seconds;
    std::optional<sim::Turf> turf;
    std::optional<replay::TimeOfDay> time_of_day;

    int matches = 1;
    std::optional<sim::Level> home_level, away_level;
    bool knockout = false;
    std::string trace;
    std::string save;
};

/// Help, the version, or one line that says what is wrong.
struct Reply {
    std::string text;
    bool is_error = false;
};

/// An argument that turned out to be wrong only once files were read.
struct BadArgument : std::runtime_error {
    using runtime_error::runtime_error;
};

/// `arguments` starts with the program's name.
std::variant<Options, Reply> parse_command_line(std::span<const char* const> arguments);

data::Settings with_overrides(data::Settings settings, const Options& options);

}  // namespace rotofoot::app
