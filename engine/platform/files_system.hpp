#pragma once

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <optional>

// The few file operations that the C++ library lacks, for each operating system.

namespace rotofoot::platform::os {

enum class Access { read, create, write };

/// `create` fails if the file exists. On failure, returns null and sets errno.
std::FILE* open_file(const std::filesystem::path& file, Access access);

/// Returns once the bytes are on the disk. On failure, returns false and sets errno.
bool flush_to_disk(std::FILE* file);

/// Makes a rename within the folder survive a power cut.
void flush_folder(const std::filesystem::path& folder);

/// Empty while another program holds the lock. Where folders cannot be locked, a handle that does nothing.
std::optional<int> try_lock(const std::filesystem::path& folder);
void unlock(int handle);

bool is_writable(const std::filesystem::path& folder);

/// An empty XDG_DATA_HOME means the usual folder, but SDL takes it for the root.
void forget_empty_data_home();

std::tm local_time(std::time_t time);

}  // namespace rotofoot::platform::os
