#include "game/data/toml_document.hpp"

#include <algorithm>
#include <sstream>

#include "game/data/names.hpp"

namespace rotofoot::data {
namespace {

constexpr std::size_t most_syntax_errors = 8;

/// toml++ recurses once for each dot in a key, with no limit of its own.
constexpr std::ptrdiff_t most_dots = 2000;

std::string_view line_at(std::string_view text, std::size_t start) {
    return text.substr(start, text.find('\n', start) - start);
}

bool has_too_many_dots(std::string_view text) {
    std::ptrdiff_t dots = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view line = line_at(text, start);
        if (!trimmed(line).starts_with('#')) dots += std::ranges::count(line, '.');
        start += line.size() + 1;
    }
    return dots > most_dots;
}

/// What follows the "=" of a line, if it has no quotes or brackets.
std::string_view bare_value(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return {};
    std::string_view value = trimmed(line.substr(equals + 1));
    value = trimmed(value.substr(0, value.find('#', 1)));
    return value.find_first_of("\"'[]{}=") == std::string_view::npos ? value : std::string_view{};
}

std::string explain(const toml::parse_error& error, std::string_view line) {
    const std::string description(error.description());
    if (description.find("utf-8") != std::string::npos) return "expected UTF-8 text; save the file as UTF-8";
    if (trimmed(line).find('\r') != std::string_view::npos)
        return "expected lines that end in LF or CRLF, not in CR alone";
    if (line.find("“") != std::string_view::npos) return "expected straight quotes (\"), not curly ones";
    if (std::ranges::count(line, '"') % 2 == 1 && description.find("string") != std::string::npos)
        return "expected a closing quote (\")";
    if (description.find("saw '#'") != std::string::npos)
        return "expected a value; a colour goes in quotes, as \"#d81e2c\"";
    if (description.find("redefine") != std::string::npos && plain_word(line) == "[team]")
        return "expected [[team]], in double brackets, above each team";
    if (!bare_value(line).empty() && description.find("redefine") == std::string::npos) {
        return "expected key = value, where the value is \"text in quotes\", a number, true or false";
    }
    // toml++ quotes the character it stopped at, even a line break.
    return description.substr(0, description.find_first_of("\r\n"));
}

/// Mends or removes the line that the parser stopped at. False if there is no use in trying again.
bool get_past(const toml::parse_error& error, std::string& text, TomlDocument& document) {
    const std::size_t start = line_start(text, error.source().begin.line);
    const std::string_view line = line_at(text, start);
    const std::string_view value = bare_value(line);
    if (const std::string word = plain_word(value); word != value && (word == "true" || word == "false")) {
        std::ranges::copy(word, text.begin() + (value.data() - text.data()));
        return true;
    }
    document.errors.push_back(message_at(document, error.source(), explain(error, line)));
    if (trimmed(line).empty() || document.errors.size() == most_syntax_errors) return false;
    // The keys under a broken heading must not join the table above it.
    const bool heading = trimmed(line).starts_with('[');
    text.replace(start, line.size(), heading ? "[\"\"." + std::to_string(document.errors.size()) + "]" : "");
    return true;
}

std::string shown_value(const toml::node& value) {
    constexpr std::size_t longest = 60;
    std::ostringstream text;
    if (const auto* string = value.as_string()) {
        text << (string->get().size() > longest ? "a long text" : toml_string(string->get()));
    } else if (value.is_value()) {
        text << toml::toml_formatter(value);
    } else {
        text << (value.is_array() ? "a list" : "a table");
    }
    return text.str();
}

}  // namespace

TomlDocument parse_toml(std::string_view text, const std::string& file_name) {
    TomlDocument document{file_name};
    constexpr int most_attempts = 64;
    std::string mended(text);
    for (int attempt = 0; attempt < most_attempts && !has_too_many_dots(text); ++attempt) {
        try {
            document.root = toml::parse(mended);
            return document;
        } catch (const toml::parse_error& error) {
            if (!get_past(error, mended, document)) return document;
        }
    }
    document.errors.push_back(file_name + ": is too tangled to read");
    return document;
}

std::vector<const toml::node*> find_all(const toml::table& root, std::string_view path) {
    if (path.empty()) return {&root};
    const std::size_t dot = path.find('.');
    const std::string first_key = plain_word(path.substr(0, dot));
    std::vector<const toml::node*> found;
    for (const auto& [key, value] : root) {
        if (plain_word(key.str()) != first_key) continue;
        if (dot == std::string_view::npos) {
            found.push_back(&value);
        } else if (const toml::table* inner = value.as_table()) {
            std::ranges::copy(find_all(*inner, path.substr(dot + 1)), std::back_inserter(found));
        }
    }
    std::ranges::sort(found, comes_before);
    return found;
}

const toml::node* find_first(const toml::table& root, std::string_view path) {
    const std::vector<const toml::node*> found = find_all(root, path);
    return found.empty() ? nullptr : found.front();
}

std::string dotted(std::string_view table, std::string_view key) {
    return std::string(table) + (table.empty() ? "" : ".") + std::string(key);
}

std::string message_at(const TomlDocument& document, const toml::source_region& place,
                       const std::string& message) {
    return document.file_name + ":" + std::to_string(place.begin.line) + ": " + message;
}

std::string unexpected_value(const TomlDocument& document, std::string_view key, const toml::node& value,
                             std::string_view expected) {
    return message_at(document, value.source(),
                      std::string(key) + " is " + shown_value(value) + "; expected " + std::string(expected));
}

std::string toml_string(std::string_view text) {
    const toml::value<std::string> value{std::string(text)};
    std::ostringstream quoted;
    quoted << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

std::size_t line_start(std::string_view text, std::size_t line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::size_t start = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    for (; line > 1 && start < text.size(); --line) start += line_at(text, start).size() + 1;
    return std::min(start, text.size());
}

}  // namespace rotofoot::data
