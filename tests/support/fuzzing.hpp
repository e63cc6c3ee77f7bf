#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/catch.hpp"

namespace rotofoot::test {

using Bytes = std::vector<std::uint8_t>;

inline std::filesystem::path fixture_file(std::string_view name) {
    return std::filesystem::path(ROTOFOOT_TEST_DIR) / "fixtures" / name;
}

inline Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

inline std::string text_of(const Bytes& bytes) {
    return {bytes.begin(), bytes.end()};
}

/// One to three small injuries: a bit flipped, or bytes changed, added, dropped, repeated or cut off.
inline Bytes mutated(Bytes bytes, std::mt19937& random) {
    constexpr std::string_view telling = "\x01\x7F\x80\xFF\n\r \"'[]{}=.,#\\-_09TF";
    for (auto injuries = 1 + random() % 3; injuries > 0 && !bytes.empty(); --injuries) {
        const auto at = bytes.begin() + static_cast<std::ptrdiff_t>(random() % bytes.size());
        const auto end = at + std::min<std::ptrdiff_t>(1 + random() % 40, bytes.end() - at);
        const auto letter = static_cast<std::uint8_t>(telling[random() % telling.size()]);
        const auto kind = random() % 16;
        if (kind < 5) {
            *at ^= static_cast<std::uint8_t>(1 << random() % 8);
        } else if (kind < 10) {
            *at = letter;
        } else if (kind < 12) {
            bytes.insert(at, letter);
        } else if (kind < 14) {
            bytes.erase(at, end);
        } else if (kind < 15) {
            const Bytes piece(at, end);
            bytes.insert(bytes.begin() + static_cast<std::ptrdiff_t>(random() % bytes.size()), piece.begin(),
                         piece.end());
        } else {
            bytes.erase(at, bytes.end());
        }
    }
    return bytes;
}

/// Gives `read` injured copies of a sound file called "fuzzed". It must take some, and refuse others with one
/// line that names the file.
template <typename Read>
void fuzz(const Bytes& sound, int rounds, Read read) {
    std::mt19937 random(rounds);
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        try {
            read(mutated(sound, random));
        } catch (const std::runtime_error& error) {
            ++refused;
            const std::string message = error.what();
            if (!message.starts_with("fuzzed:") || message.find('\n') != std::string::npos) FAIL(message);
        }
    }
    CHECK(refused > 0);
    CHECK(refused < rounds);
}

}  // namespace rotofoot::test
