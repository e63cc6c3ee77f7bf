#pragma once

#include <filesystem>

namespace rotofoot::data {

/// Where each thing is kept in the user's folder.
struct Places {
    std::filesystem::path settings, progress, cup, replays, screenshots;
};

inline Places places_in(const std::filesystem::path& user_folder) {
    return {user_folder / "settings.toml", user_folder / "progress.rfsave", user_folder / "cup.rfcup",
            user_folder / "replays", user_folder / "screenshots"};
}

}  // namespace rotofoot::data
