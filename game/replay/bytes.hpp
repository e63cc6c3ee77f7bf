#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Numbers take seven bits a byte, lowest first, with the top bit set on all but the last byte. The sign is
// in the lowest bit, so small numbers of either sign take one byte.

namespace rotofoot::replay {

using Bytes = std::vector<std::uint8_t>;

void put_number(Bytes& bytes, std::int64_t value);

/// Takes a number from the front. Bytes that run out, or a number that runs on, give what was read so far.
inline std::int64_t take_number(std::span<const std::uint8_t>& bytes) {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const std::uint8_t byte = bytes.front();
        bytes = bytes.subspan(1);
        bits |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) break;
    }
    return static_cast<std::int64_t>((bits >> 1) ^ (0 - (bits & 1)));
}

// A format is written once, as a template over these two classes, so that reading cannot drift from writing.

class ByteWriter {
public:
    template <typename Whole>
    void number(const Whole& value, Whole /*low*/, Whole /*high*/) {
        put_number(bytes, static_cast<std::int64_t>(value));
    }
    /// Brings the value within its range first, as later ranges may depend on it.
    void real(float& value, float low, float high);
    void text(const std::string& value, bool (*is_valid)(std::string_view));

    Bytes bytes;
};

/// Throws, naming the file, when a value is missing or not what the format allows.
class ByteReader {
public:
    ByteReader(std::span<const std::uint8_t> bytes, std::string file_name)
        : rest_(bytes), file_name_(std::move(file_name)) {}

    template <typename Whole>
    void number(Whole& value, Whole low, Whole high) {
        require(!rest_.empty());
        const std::int64_t stored = take_number(rest_);
        value = static_cast<Whole>(stored);
        require(static_cast<std::int64_t>(value) == stored && value >= low && value <= high);
    }
    void real(float& value, float low, float high);
    void text(std::string& value, bool (*is_valid)(std::string_view));

    [[nodiscard]] std::span<const std::uint8_t> rest() const { return rest_; }
    void skip(std::size_t count) { rest_ = rest_.subspan(count); }
    void require(bool sound) const;

private:
    std::span<const std::uint8_t> rest_;
    std::string file_name_;
};

}  // namespace rotofoot::replay
