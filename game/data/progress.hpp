#pragma once

#include <cstdint>
#include <filesystem>

namespace rotofoot::data {

/// What the person has achieved. It only ever grows.
struct Progress {
    int best_challenge = 0;        // Score in the shooting challenge.
    std::uint32_t hints_used = 0;  // A bit for each control hint that need not be shown again.
    bool operator==(const Progress&) const = default;
};

/// No file is no progress. Throws when the file is damaged or from a newer version.
Progress load_progress(const std::filesystem::path& file);

/// Adds `progress` to what the file holds now, so that no copy of the game lowers another's score, and
/// returns the sum. A file that cannot be read is first set aside under a dated name.
Progress save_progress(const std::filesystem::path& file, const Progress& progress);

}  // namespace rotofoot::data
