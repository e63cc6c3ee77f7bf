#include "engine/platform/files_system.hpp"

#include <fcntl.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace rotofoot::platform::os {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& file, Access access) {
    return _wfopen(file.c_str(), std::array{L"rb", L"wbx", L"wb"}[static_cast<int>(access)]);
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

// NTFS journals a rename by itself.
void flush_folder(const std::filesystem::path&) {}

std::optional<int> try_lock(const std::filesystem::path& folder) {
    const std::filesystem::path lock = folder / ".rotofoot-lock";
    const int handle = _wsopen(lock.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE);
    std::error_code unknown;
    if (handle < 0 && exists(lock, unknown)) return std::nullopt;
    return handle;
}

void unlock(int handle) {
    if (handle >= 0) _close(handle);
}

bool is_writable(const std::filesystem::path& folder) {
    return _waccess(folder.c_str(), 2) == 0;
}

void forget_empty_data_home() {}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_s(&parts, &time);
    return parts;
}

#else

std::FILE* open_file(const std::filesystem::path& file, Access access) {
    return std::fopen(file.c_str(), std::array{"rb", "wbx", "wb"}[static_cast<int>(access)]);
}

bool flush_to_disk(std::FILE* file) {
    // EINVAL means a pipe, a device or a file system with nothing to flush.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

void flush_folder(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

std::optional<int> try_lock(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle >= 0 && flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(handle);
        return std::nullopt;
    }
    return handle;
}

void unlock(int handle) {
    if (handle >= 0) close(handle);
}

bool is_writable(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK) == 0;
}

void forget_empty_data_home() {
    const char* home = std::getenv("XDG_DATA_HOME");
    if (home != nullptr && *home == '\0') unsetenv("XDG_DATA_HOME");
}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

#endif

}  // namespace rotofoot::platform::os
