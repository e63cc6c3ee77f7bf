#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/data/settings.hpp"
#include "game/data/teams.hpp"

namespace rotofoot::data {

struct LoadedSettings {
    Settings settings;                  // The defaults, changed by whatever was valid.
    std::vector<std::string> problems;  // One line each: the file, the line and what was expected.
    bool broken = false;                // Some problem is worse than a stray key, so nothing will be saved.
};

/// Never throws. A missing file gives the defaults and no problem. Names of teams are checked against
/// `teams`, if there are any.
LoadedSettings load_settings(const std::filesystem::path& file, std::span<const Team> teams = {});
LoadedSettings parse_settings(std::string_view text, const std::string& file_name,
                              std::span<const Team> teams = {});

/// Writes what differs between `before` and `after` onto the file as it is now, and leaves all else in it
/// alone. A missing file is first filled with the defaults and comments. Throws, changing nothing, when the
/// file is broken or cannot be written.
void save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after);

}  // namespace rotofoot::data
