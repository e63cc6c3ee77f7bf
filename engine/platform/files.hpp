#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Every failure here is a std::runtime_error whose message starts with the file's path.

namespace rotofoot::platform {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::size_t max_text_size = megabyte;

/// SDL and our messages hold paths as UTF-8 on every system.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

/// The folder for settings and saves, created if need be. Empty when the user has no usable home.
std::optional<std::filesystem::path> user_folder();

bool is_writable(const std::filesystem::path& folder);

/// False only when nothing has that name, so that an unreadable file is not mistaken for a missing one.
bool is_present(const std::filesystem::path& file);

/// Is shown the start of a file, and throws if the rest is not worth reading.
using StartCheck = std::function<void(std::span<const std::uint8_t>)>;

/// A whole file. One larger than `limit` bytes is refused before the bulk of it is read.
std::vector<std::uint8_t> read_file(const std::filesystem::path& file, std::size_t limit,
                                    const StartCheck& check_start = {});
std::string read_text(const std::filesystem::path& file);

void create_folder(const std::filesystem::path& folder);

/// Creates or replaces a file, whole or not at all, whatever befalls the program or the disk meanwhile.
/// A symbolic link is followed, and the file keeps its permissions.
void save_file(const std::filesystem::path& file, std::span<const std::uint8_t> bytes);
void save_text(const std::filesystem::path& file, std::string_view text);

/// When the file was last written, in local time: "2027-01-31 18:45".
std::string written_at(const std::filesystem::path& file);

/// Moves a file that is about to be replaced to a dated name beside it. Hold a SaveLock.
void set_aside(const std::filesystem::path& file);

/// Saves under a name that no file has, "STEM-2027-01-31-184502.EXTENSION", and returns it. `extension`
/// includes its dot. The folder is created if need be.
std::filesystem::path save_fresh_file(const std::filesystem::path& folder, std::string_view stem,
                                      std::string_view extension, std::span<const std::uint8_t> bytes);

/// Makes other copies of the program wait while this one reads, changes and saves a file. The lock covers
/// the folder that holds the file, which it creates if need be, so never hold two at once.
class SaveLock {
public:
    explicit SaveLock(const std::filesystem::path& file);
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;
    ~SaveLock();

private:
    int descriptor_ = -1;
};

}  // namespace rotofoot::platform
