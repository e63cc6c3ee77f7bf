#include "game/replay/envelope.hpp"

#include <zlib.h>

#include <algorithm>
#include <stdexcept>

namespace rotofoot::replay {
namespace {

constexpr std::size_t version_at = 8;
constexpr std::size_t size_at = 12;
constexpr std::size_t checksum_at = 16;

std::uint32_t word_at(std::span<const std::uint8_t> file, std::size_t at) {
    std::uint32_t word = 0;
    for (int i = 0; i < 4; ++i) word |= std::uint32_t{file[at + i]} << (8 * i);
    return word;
}

std::uint32_t checksum_of(std::span<const std::uint8_t> contents) {
    return static_cast<std::uint32_t>(crc32_z(0, contents.data(), contents.size()));
}

}  // namespace

Bytes seal(const Format& format, std::span<const std::uint8_t> contents) {
    Bytes file(format.signature.begin(), format.signature.end());
    for (const auto word :
         {format.version, static_cast<std::uint32_t>(contents.size()), checksum_of(contents)}) {
        for (int i = 0; i < 4; ++i) file.push_back(static_cast<std::uint8_t>(word >> (8 * i)));
    }
    file.insert(file.end(), contents.begin(), contents.end());
    return file;
}

void check_start(const Format& format, std::span<const std::uint8_t> start, const std::string& file_name) {
    const std::size_t shown = std::min(start.size(), format.signature.size());
    if (!std::ranges::equal(start.first(shown), format.signature.substr(0, shown))) {
        throw std::runtime_error(file_name + ": is not a Rotofoot " + std::string(format.name) + " file");
    }
    if (start.size() < envelope_size) throw std::runtime_error(file_name + ": is truncated");
    if (const std::uint32_t version = word_at(start, version_at); version > format.version) {
        throw std::runtime_error(file_name + ": is from a newer version of Rotofoot (format " +
                                 std::to_string(version) + "; this one reads up to " +
                                 std::to_string(format.version) + ")");
    }
}

ByteReader unseal(const Format& format, std::span<const std::uint8_t> file, const std::string& file_name) {
    check_start(format, file, file_name);
    const std::span contents = file.subspan(envelope_size);
    if (contents.size() < word_at(file, size_at)) throw std::runtime_error(file_name + ": is truncated");
    if (contents.size() != word_at(file, size_at) || checksum_of(contents) != word_at(file, checksum_at)) {
        throw std::runtime_error(file_name + ": is damaged (its checksum is wrong)");
    }
    ByteReader reader(contents, file_name);
    reader.require(word_at(file, version_at) > 0);
    return reader;
}

}  // namespace rotofoot::replay
