#include "game/data/names.hpp"

#include "game/data/settings.hpp"

namespace rotofoot::data {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string plain_word(std::string_view word) {
    std::string plain(trimmed(word));
    for (char& letter : plain) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        if (letter == '-' || letter == ' ') letter = '_';
    }
    // Those of the font, which all take two bytes.
    constexpr std::string_view capitals = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĆČŒŠŸŽ";
    constexpr std::string_view smalls = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþćčœšÿž";
    for (std::size_t at = 0; at + 1 < plain.size(); ++at) {
        if (static_cast<unsigned char>(plain[at]) < 0x80) continue;
        const std::size_t found = capitals.find(std::string_view(plain).substr(at, 2));
        if (found != std::string_view::npos && found % 2 == 0) plain.replace(at, 2, smalls.substr(found, 2));
    }
    return plain;
}

std::string one_of(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
        list += words[i];
    }
    return list;
}

std::optional<gfx::Size> parse_resolution(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = text.find(times);
        if (at == std::string_view::npos) continue;
        const auto width = parse_whole(text.substr(0, at), min_resolution.width, max_resolution.width);
        const auto height =
            parse_whole(text.substr(at + times.size()), min_resolution.height, max_resolution.height);
        if (width && height) return gfx::Size{*width, *height};
    }
    return std::nullopt;
}

std::string size_name(gfx::Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

}  // namespace rotofoot::data
