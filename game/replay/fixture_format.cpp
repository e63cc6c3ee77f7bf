#include "game/replay/fixture_format.hpp"

#include <algorithm>
#include <bit>

namespace rotofoot::replay {
namespace {

/// Zero for text that is not UTF-8 or that holds a control character.
int printable_length(std::string_view text) {
    int length = 0;
    int bytes_owed = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const int marks = std::countl_one(byte);  // 1 continues a character; 2 to 4 start one that long.
        if (byte < ' ' || byte == 0x7F || marks > 4 || (marks == 1) != (bytes_owed > 0)) return 0;
        bytes_owed = marks == 1 ? bytes_owed - 1 : std::max(marks - 1, 0);
        if (marks != 1) ++length;
    }
    return bytes_owed == 0 ? length : 0;
}

}  // namespace

bool is_team_name(std::string_view text) {
    const int length = printable_length(text);
    return length > 0 && length <= max_team_name;
}

bool is_team_code(std::string_view text) {
    return printable_length(text) == 3;
}

}  // namespace rotofoot::replay
