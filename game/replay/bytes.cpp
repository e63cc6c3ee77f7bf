#include "game/replay/bytes.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace rotofoot::replay {

void put_number(Bytes& bytes, std::int64_t value) {
    std::uint64_t bits = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
    for (; bits >= 0x80; bits >>= 7) bytes.push_back(static_cast<std::uint8_t>(bits | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(bits));
}

void ByteWriter::real(float& value, float low, float high) {
    value = std::clamp(value, low, high);
    put_number(bytes, std::bit_cast<std::int32_t>(value));
}

void ByteWriter::text(const std::string& value, bool (*)(std::string_view)) {
    put_number(bytes, std::ssize(value));
    bytes.insert(bytes.end(), value.begin(), value.end());
}

void ByteReader::real(float& value, float low, float high) {
    std::int32_t bits = 0;
    number(bits, INT32_MIN, INT32_MAX);
    value = std::bit_cast<float>(bits);
    require(value >= low && value <= high);
}

void ByteReader::text(std::string& value, bool (*is_valid)(std::string_view)) {
    std::size_t size = 0;
    number<std::size_t>(size, 0, 255);
    require(size <= rest_.size());
    value.assign(rest_.begin(), rest_.begin() + static_cast<std::ptrdiff_t>(size));
    skip(size);
    require(is_valid(value));
}

void ByteReader::require(bool sound) const {
    if (!sound) throw std::runtime_error(file_name_ + ": is damaged (it holds an impossible value)");
}

}  // namespace rotofoot::replay
