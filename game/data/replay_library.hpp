#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/replay/replay_file.hpp"

// A library is a folder. Its "recent" subfolder holds the last matches, and "kept" those kept for good.

namespace rotofoot::data {

inline constexpr std::string_view replay_extension = ".rfreplay";
inline constexpr std::size_t recent_replays = 10;

struct ReplayEntry {
    std::filesystem::path file;
    std::string saved;  // Local time, as "2027-01-31 18:45".
    bool kept = false;
    replay::Summary summary;
    std::string problem;  // Why it cannot be played. When this is not empty, the summary is.
};

/// Throws when the file is not a replay, or is truncated, damaged, too long or from a newer version.
replay::Recording load_replay(const std::filesystem::path& file);
void save_replay(const std::filesystem::path& file, const replay::Recording& recording);

/// Saves a match among the recent ones, removes the oldest beyond `recent_replays`, and returns its path.
std::filesystem::path add_recent_replay(const std::filesystem::path& library,
                                        const replay::Recording& recording);

/// Keeps a replay for good and returns its new path. A recent one is moved, and any other file copied.
std::filesystem::path keep_replay(const std::filesystem::path& library, const std::filesystem::path& file);

/// Recent and kept replays together, newest first.
std::vector<ReplayEntry> list_replays(const std::filesystem::path& library);

}  // namespace rotofoot::data
