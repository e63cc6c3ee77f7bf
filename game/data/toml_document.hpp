#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

// TOML as people write it, for the settings and the teams.

namespace rotofoot::data {

struct TomlDocument {
    std::string file_name;
    toml::table root;                 // Without the lines that could not be parsed.
    std::vector<std::string> errors;  // One for each such line.
};

/// Also takes True and FALSE, which TOML does not.
TomlDocument parse_toml(std::string_view text, const std::string& file_name);

inline bool comes_before(const toml::node* a, const toml::node* b) {
    return a->source().begin < b->source().begin;
}

/// The nodes at a dotted path, in the file's order. Keys match as same_word has it, so there can be several:
/// [Volume] and [volume] are two tables to the parser, but one to the person who wrote them.
std::vector<const toml::node*> find_all(const toml::table& root, std::string_view path);

/// The first of them, or null.
const toml::node* find_first(const toml::table& root, std::string_view path);

/// "table.key", or "key" alone at the top of the file.
std::string dotted(std::string_view table, std::string_view key);

/// "FILE:LINE: message".
std::string message_at(const TomlDocument& document, const toml::source_region& place,
                       const std::string& message);

/// "FILE:LINE: key is VALUE; expected ...".
std::string unexpected_value(const TomlDocument& document, std::string_view key, const toml::node& value,
                             std::string_view expected);

/// A string as TOML writes it: quoted, escaped and on one line.
std::string toml_string(std::string_view text);

/// Where a line starts in the text, or the text's size if there is no such line. The first is 1.
std::size_t line_start(std::string_view text, std::size_t line);

}  // namespace rotofoot::data
