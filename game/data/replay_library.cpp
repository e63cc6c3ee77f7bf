#include "game/data/replay_library.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/platform/files.hpp"

namespace rotofoot::data {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recent_folder = "recent";
constexpr std::string_view kept_folder = "kept";
constexpr std::string_view replay_stem = "match";

replay::Bytes read_replay_file(const fs::path& file) {
    return platform::read_file(file, replay::max_replay_size, [&](std::span<const std::uint8_t> start) {
        check_start(replay::replay_format, start, platform::to_utf8(file));
    });
}

/// The replay files in some folders. Another copy of the game may be changing them meanwhile.
std::vector<fs::path> newest_first(std::initializer_list<fs::path> folders) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code gone;
            if (entry->path().extension() != replay_extension || !entry->is_regular_file(gone)) continue;
            dated.emplace_back(entry->last_write_time(gone), entry->path());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

/// The stem and a date, with nothing that a person added.
bool has_automatic_name(const fs::path& file) {
    const std::string name = platform::to_utf8(file.stem());
    constexpr std::size_t date_size = std::string_view("-2027-01-31-184502").size();
    return name.starts_with(replay_stem) && name.size() >= replay_stem.size() + date_size &&
           name.find_first_not_of("-0123456789", replay_stem.size()) == std::string::npos;
}

bool is_in(const fs::path& file, const fs::path& folder) {
    std::error_code error;
    return equivalent(absolute(file, error).parent_path(), folder, error);
}

}  // namespace

replay::Recording load_replay(const fs::path& file) {
    return replay::decode_replay(read_replay_file(file), platform::to_utf8(file));
}

void save_replay(const fs::path& file, const replay::Recording& recording) {
    platform::save_file(file, encode_replay(recording));
}

fs::path add_recent_replay(const fs::path& library, const replay::Recording& recording) {
    const fs::path folder = library / recent_folder;
    fs::path added =
        platform::save_fresh_file(folder, replay_stem, replay_extension, encode_replay(recording));
    // File systems stamp by a coarser clock, which would leave quick saves in no order.
    std::error_code ignored;
    last_write_time(added, fs::file_time_type::clock::now(), ignored);

    // The new one stays even if the clock was put back, and so does any that the person put here or renamed.
    std::vector<fs::path> others = newest_first({folder});
    std::erase_if(others, [&](const fs::path& file) { return file == added || !has_automatic_name(file); });
    for (std::size_t i = recent_replays - 1; i < others.size(); ++i) remove(others[i], ignored);
    return added;
}

fs::path keep_replay(const fs::path& library, const fs::path& file) {
    const fs::path folder = library / kept_folder;
    if (is_in(file, folder)) return file;
    const replay::Bytes bytes = read_replay_file(file);
    replay::decode_summary(bytes, platform::to_utf8(file));  // Refuses a damaged one.
    // A name that the person chose is kept.
    const std::string stem =
        has_automatic_name(file) ? std::string(replay_stem) : platform::to_utf8(file.stem());
    fs::path kept = platform::save_fresh_file(folder, stem, replay_extension, bytes);
    std::error_code error;
    const fs::file_time_type played = last_write_time(file, error);
    if (!error) last_write_time(kept, played, error);
    if (is_in(file, library / recent_folder)) remove(file, error);
    return kept;
}

std::vector<ReplayEntry> list_replays(const fs::path& library) {
    std::vector<ReplayEntry> entries;
    for (const fs::path& file : newest_first({library / recent_folder, library / kept_folder})) {
        ReplayEntry entry{file, platform::written_at(file), file.parent_path().filename() == kept_folder};
        try {
            entry.summary =
                replay::decode_summary(read_replay_file(file), platform::to_utf8(file.filename()));
        } catch (const std::runtime_error& error) {
            entry.problem = error.what();
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace rotofoot::data
