#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace rotofoot::test {

/// An empty folder that is removed with everything in it.
class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directory(path_); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("rotofoot-test-" + std::to_string(std::random_device{}()));
};

}  // namespace rotofoot::test
