#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace rotofoot {

struct EmbeddedFile {
    std::string_view name;  // The path below assets/, such as "figures/run.png".
    std::span<const std::uint8_t> bytes;
};

/// The art and data compiled into the binary. The build generates the definition.
std::vector<EmbeddedFile> embedded_files();

}  // namespace rotofoot
