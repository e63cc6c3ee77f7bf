#include "game/data/toml_edit.hpp"

#include <algorithm>

#include "game/data/toml_document.hpp"

// toml++ forgets comments and order, but it knows where each value stood, so the text itself is edited.

namespace rotofoot::data {
namespace {

std::size_t offset_of(std::string_view text, toml::source_position place) {
    std::size_t at = line_start(text, place.line);
    // Columns count characters, not bytes.
    for (toml::source_index column = 1; column < place.column && at < text.size(); ++column) {
        do {
            ++at;
        } while (at < text.size() && (text[at] & 0xC0) == 0x80);
    }
    return at;
}

bool has_heading(std::string_view text, const toml::table& table) {
    const std::size_t start = offset_of(text, table.source().begin);
    if (table.is_inline() || start == text.size() || text[start] != '[') return false;
    // [a.b] makes a table `a` too, which then starts where `b` does.
    return std::none_of(table.begin(), table.end(), [&](const auto& entry) {
        return entry.second.source().begin == table.source().begin;
    });
}

}  // namespace

std::string with_value(std::string text, const std::string& path, const std::string& key,
                       const std::string& value) {
    const TomlDocument document = parse_toml(text, {});
    if (const toml::node* old = find_first(document.root, dotted(path, key))) {
        const std::size_t start = offset_of(text, old->source().begin);
        return text.replace(start, offset_of(text, old->source().end) - start, value);
    }

    const std::string newline = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    if (text.size() > line_start(text, 1) && !text.ends_with('\n')) text += newline;
    const std::string entry = key + " = " + value;
    if (path.empty()) return text.insert(line_start(text, 1), entry + newline);
    const toml::node* holder = find_first(document.root, path);
    const toml::table* table = holder != nullptr ? holder->as_table() : nullptr;
    if (table != nullptr && has_heading(text, *table)) {
        return text.insert(line_start(text, table->source().begin.line + 1), entry + newline);
    }
    if (table != nullptr && table->is_inline()) {
        return text.insert(offset_of(text, table->source().begin) + 1,
                           " " + entry + (table->empty() ? " " : ","));
    }

    // A heading is the plainest way, but TOML forbids one for a table that braces or dotted keys have made.
    std::string with_heading = text + newline + "[" + path + "]" + newline + entry + newline;
    if (parse_toml(with_heading, {}).errors.empty()) return with_heading;
    const std::size_t dot = path.rfind('.');
    if (dot == std::string::npos) return with_value(text, "", dotted(path, key), value);
    return with_value(text, path.substr(0, dot), dotted(path.substr(dot + 1), key), value);
}

}  // namespace rotofoot::data
