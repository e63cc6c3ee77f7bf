#pragma once

#include <cstdint>
#include <span>

namespace rotofoot::platform {

bool errors_go_to_terminal();

/// Makes freed pictures leave the process, where the C library would otherwise keep megabytes of them.
void return_large_blocks_promptly();

/// Gives back the free parts of the heap, and the pages of `constants`. Those of the program's file are read
/// again if they are needed; any others lose their contents.
void trim_memory(std::span<const std::span<const std::uint8_t>> constants);

}  // namespace rotofoot::platform
