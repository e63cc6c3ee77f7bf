#include "engine/platform/files.hpp"

#include <SDL.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <random>
#include <stdexcept>

#include "engine/platform/files_system.hpp"

namespace rotofoot::platform {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_file_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_on_file(const fs::path& file, const std::string& what, std::error_code why = {}) {
    throw std::runtime_error(to_utf8(file) + ": " + what + (why ? " (" + why.message() + ")" : ""));
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// Unlike canonical, this also follows a link to a file that does not exist yet.
fs::path link_target(const fs::path& file) {
    constexpr int most_links = 40;
    fs::path target = file;
    std::error_code error;
    for (int links = 0; is_symlink(target, error); ++links) {
        if (links == most_links) fail_on_file(file, "is a loop of symbolic links");
        target = target.parent_path() / read_symlink(target, error);
    }
    return target;
}

std::error_code write_to_disk(const fs::path& file, os::Access access, std::span<const std::uint8_t> bytes) {
    const FileHandle stream(os::open_file(file, access));
    const bool written =
        stream && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1);
    return written && os::flush_to_disk(stream.get()) ? std::error_code{} : last_file_error();
}

std::string time_text(std::chrono::system_clock::time_point time, const char* format) {
    const std::tm parts = os::local_time(std::chrono::system_clock::to_time_t(time));
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

fs::path fresh_name(const fs::path& folder, std::string_view stem, std::string_view extension) {
    const std::string dated =
        std::string(stem) + time_text(std::chrono::system_clock::now(), "-%Y-%m-%d-%H%M%S");
    for (int copy = 1;; ++copy) {
        const std::string number = copy == 1 ? "" : "-" + std::to_string(copy);
        fs::path file = folder / from_utf8(dated + number + std::string(extension));
        std::error_code error;
        if (!exists(symlink_status(file, error))) return file;
    }
}

}  // namespace

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::optional<fs::path> user_folder() {
    os::forget_empty_data_home();
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", "rotofoot"), SDL_free);
    if (!path) return std::nullopt;
    return from_utf8(path.get()).parent_path();  // Drops the trailing separator.
}

bool is_writable(const fs::path& folder) {
    return os::is_writable(folder);
}

bool is_present(const fs::path& file) {
    std::error_code error;
    return status(file, error).type() != fs::file_type::not_found;
}

std::vector<std::uint8_t> read_file(const fs::path& file, std::size_t limit, const StartCheck& check_start) {
    std::error_code error;
    if (is_directory(file, error)) fail_on_file(file, "is a folder, not a file");
    const FileHandle stream(os::open_file(file, os::Access::read));
    if (!stream) fail_on_file(file, "cannot be read", last_file_error());
    // A pipe has no size, so the limit is watched while reading too.
    const std::uintmax_t stated = is_regular_file(file, error) ? file_size(file, error) : 0;

    constexpr std::size_t piece = std::size_t{64} << 10;
    std::vector<std::uint8_t> bytes;
    while (std::feof(stream.get()) == 0) {
        const std::size_t had = bytes.size();
        bytes.resize(had + piece);
        bytes.resize(had + std::fread(&bytes[had], 1, piece, stream.get()));
        if (std::ferror(stream.get()) != 0) fail_on_file(file, "cannot be read", last_file_error());
        if (had == 0 && check_start) check_start(bytes);
        if (stated > limit || bytes.size() > limit) {
            fail_on_file(file, "is larger than the limit of " + std::to_string(limit / megabyte) + " MB");
        }
        bytes.reserve(stated + piece);
    }
    return bytes;
}

std::string read_text(const fs::path& file) {
    const std::vector<std::uint8_t> bytes = read_file(file, max_text_size);
    return {bytes.begin(), bytes.end()};
}

void create_folder(const fs::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) fail_on_file(folder, "cannot be made a folder", error);
}

void save_file(const fs::path& file, std::span<const std::uint8_t> bytes) {
    std::error_code error;
    const fs::file_status old = status(file, error);
    if (exists(old) && !is_regular_file(old)) {
        // A device or a pipe is written to, never replaced.
        error = write_to_disk(file, os::Access::write, bytes);
        if (error) fail_on_file(file, "cannot be saved", error);
        return;
    }
    if (exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        fail_on_file(file, "cannot be saved (it is read-only)");
    }

    const fs::path target = link_target(file);
    const fs::path folder = folder_of(target);
    const fs::path temporary = folder / (".rotofoot-" + std::to_string(std::random_device{}()) + ".tmp");
    std::error_code ignored;
    error = write_to_disk(temporary, os::Access::create, bytes);
    if (!error && exists(old)) permissions(temporary, old.permissions(), ignored);
    if (!error) rename(temporary, target, error);
    if (error) {
        if (error != std::errc::file_exists) remove(temporary, ignored);
        fail_on_file(file, "cannot be saved", error);
    }
    os::flush_folder(folder);
}

void save_text(const fs::path& file, std::string_view text) {
    save_file(file, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

std::string written_at(const fs::path& file) {
    using std::chrono::system_clock;
    std::error_code error;
    const fs::file_time_type written = last_write_time(file, error);
    if (error) return {};
    const auto age = duration_cast<system_clock::duration>(fs::file_time_type::clock::now() - written);
    return time_text(system_clock::now() - age, "%Y-%m-%d %H:%M");
}

void set_aside(const fs::path& file) {
    const fs::path target = link_target(file);
    std::error_code error;
    rename(target, fresh_name(folder_of(target), to_utf8(target.stem()), to_utf8(target.extension())), error);
    if (error) fail_on_file(file, "cannot be set aside", error);
}

fs::path save_fresh_file(const fs::path& folder, std::string_view stem, std::string_view extension,
                         std::span<const std::uint8_t> bytes) {
    const SaveLock lock(folder / from_utf8(stem));
    fs::path file = fresh_name(folder, stem, extension);
    save_file(file, bytes);
    return file;
}

SaveLock::SaveLock(const fs::path& file) {
    const fs::path folder = folder_of(link_target(file));
    create_folder(folder);
    // A save takes milliseconds. A copy that holds on much longer is stuck, and must not freeze this one.
    constexpr int attempts = 1000;
    constexpr Uint32 pause_ms = 3;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (const std::optional<int> handle = os::try_lock(folder)) {
            descriptor_ = *handle;
            return;
        }
        SDL_Delay(pause_ms);
    }
    fail_on_file(file, "cannot be saved (another copy of the game is saving)");
}

SaveLock::~SaveLock() {
    os::unlock(descriptor_);
}

}  // namespace rotofoot::platform
