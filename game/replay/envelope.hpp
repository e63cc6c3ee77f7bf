#pragma once

#include <string_view>

#include "game/replay/bytes.hpp"

// Every binary file of ours starts with a signature of 8 bytes, then three little-endian 32-bit numbers:
// its version, the size of the contents that follow, and their CRC-32.

namespace rotofoot::replay {

struct Format {
    std::string_view signature;
    std::string_view name;  // In messages.
    std::uint32_t version = 1;
};

inline constexpr std::size_t envelope_size = 20;

Bytes seal(const Format& format, std::span<const std::uint8_t> contents);

/// Throws if the first bytes of a file show it to be of another format, or of a newer version.
void check_start(const Format& format, std::span<const std::uint8_t> start, const std::string& file_name);

/// A reader of the contents, once they are known to be whole.
ByteReader unseal(const Format& format, std::span<const std::uint8_t> file, const std::string& file_name);

}  // namespace rotofoot::replay
