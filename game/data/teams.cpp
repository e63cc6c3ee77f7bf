#include "game/data/teams.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "game/data/names.hpp"
#include "game/data/toml_document.hpp"
#include "game/replay/fixture_format.hpp"

namespace rotofoot::data {
namespace {

constexpr std::string_view teams_file = "teams.toml";

std::optional<gfx::Rgb> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned value = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr;
    if (end != text.data() + text.size() || (text.size() != 6 && text.size() != 3)) return std::nullopt;
    const auto channel = [&](int place) {
        return static_cast<std::uint8_t>(text.size() == 6 ? value >> (8 * place)
                                                          : (value >> (4 * place) & 0xF) * 0x11);
    };
    return gfx::Rgb{channel(2), channel(1), channel(0)};
}

/// Text copied from a macOS file name holds "é" as "e" and an accent, but the font has only the joined form.
std::string with_accents_joined(std::string_view text) {
    struct Accent {
        std::string_view mark, letters, joined;
    };
    constexpr std::array<Accent, 8> accents{{{"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
                                             {"\u0301", "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"},
                                             {"\u0302", "AEIOUaeiou", "ÂÊÎÔÛâêîôû"},
                                             {"\u0303", "ANOano", "ÃÑÕãñõ"},
                                             {"\u0308", "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"},
                                             {"\u030A", "Aa", "Åå"},
                                             {"\u030C", "SZsz", "ŠŽšž"},
                                             {"\u0327", "Cc", "Çç"}}};
    std::string result;
    for (const char byte : text) {
        result += byte;
        for (const auto& [mark, letters, joined] : accents) {
            if (result.size() <= mark.size() || !result.ends_with(mark)) continue;
            const std::size_t at = result.size() - mark.size() - 1;
            const std::size_t letter = letters.find(result[at]);
            if (letter != std::string_view::npos)
                result.replace(at, 1 + mark.size(), joined.substr(2 * letter, 2));
        }
    }
    return result;
}

std::optional<std::string> parse_team_name(std::string_view text) {
    std::string name = with_accents_joined(text);
    if (!replay::is_team_name(name)) return std::nullopt;
    return name;
}

std::optional<std::string> parse_team_code(std::string_view text) {
    std::string code = with_accents_joined(text);
    if (!replay::is_team_code(code)) return std::nullopt;
    for (char& letter : code) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return code;
}

/// One table of the file. Whatever is wrong with it throws.
class Section {
public:
    Section(const TomlDocument& document, const toml::table& table, std::span<const std::string_view> keys)
        : document_(document), table_(table) {
        for (const auto& [key, value] : table) {
            if (std::ranges::find(keys, plain_word(key.str())) == keys.end()) {
                fail(value, "unknown key " + toml_string(key.str()) + "; expected " + one_of(keys));
            }
            if (find_first(table, key.str()) != &value)
                fail(value, plain_word(key.str()) + " is given twice; expected it once");
        }
    }

    [[nodiscard]] bool has(std::string_view key) const { return find_first(table_, key) != nullptr; }

    /// The text under `key`, as `parse` understands it.
    template <typename Parse>
    auto read(std::string_view key, std::string_view expected, Parse parse) const {
        const toml::node& node = required(key, expected);
        const auto value = node.is_string() ? parse(trimmed(node.as_string()->get())) : std::nullopt;
        if (!value) throw std::runtime_error(unexpected_value(document_, key, node, expected));
        return *value;
    }

    template <typename Enum>
    [[nodiscard]] Enum read_name(std::string_view key) const {
        return has(key) ? read(key, one_of(names<Enum>), parse_name<Enum>) : Enum::balanced;
    }

    [[nodiscard]] replay::Kit read_kit(std::string_view key) const {
        constexpr std::string_view expected = R"(a kit, such as { shirt = "#d81e2c" })";
        const toml::node& node = required(key, expected);
        if (!node.is_table()) throw std::runtime_error(unexpected_value(document_, key, node, expected));
        const Section kit(document_, *node.as_table(), Names<4>{"shirt", "trim", "shorts", "socks"});
        const auto colour = [&](std::string_view part) {
            return kit.read(kit.has(part) ? part : "shirt", R"(a colour, such as "#d81e2c")", parse_colour);
        };
        return {colour("shirt"), colour("trim"), colour("shorts"), colour("socks")};
    }

    [[noreturn]] void fail(const toml::node& place, const std::string& message) const {
        throw std::runtime_error(message_at(document_, place.source(), message));
    }

private:
    [[nodiscard]] const toml::node& required(std::string_view key, std::string_view expected) const {
        const toml::node* node = find_first(table_, key);
        if (node == nullptr)
            fail(table_, std::string(key) + " is missing; expected " + std::string(expected));
        return *node;
    }

    const TomlDocument& document_;
    const toml::table& table_;
};

Team read_team(const TomlDocument& document, const toml::table& table, std::span<const Team> earlier) {
    const Section section(document, table, Names<6>{"name", "code", "home", "away", "formation", "style"});
    Team team;
    team.name = section.read(
        "name", "1 to " + std::to_string(replay::max_team_name) + " characters in quotes", parse_team_name);
    if (std::ranges::any_of(earlier, [&](const Team& other) { return same_word(other.name, team.name); })) {
        section.fail(*find_first(table, "name"), toml_string(team.name) + " is taken; expected a new name");
    }
    team.code = section.read("code", "three letters in quotes", parse_team_code);
    team.home = section.read_kit("home");
    team.away = section.has("away") ? section.read_kit("away") : team.home;
    team.formation = section.read_name<sim::Formation>("formation");
    team.style = section.read_name<sim::Style>("style");
    return team;
}

/// In the file's order, whether headed [[team]] or [[Team]].
std::vector<const toml::table*> team_tables(const TomlDocument& document) {
    std::vector<const toml::table*> tables;
    for (const auto& [key, value] : document.root) {
        if (!same_word(key.str(), "team") || !value.is_array_of_tables()) {
            throw std::runtime_error(message_at(document, value.source(),
                                                "found " + toml_string(key.str()) + "; expected [[team]]"));
        }
        for (const toml::node& team : *value.as_array()) tables.push_back(team.as_table());
    }
    std::ranges::sort(tables, comes_before);
    return tables;
}

}  // namespace

std::optional<int> find_team(std::span<const Team> teams, std::string_view name) {
    const std::string wanted = with_accents_joined(name);
    for (const auto field : {&Team::name, &Team::code}) {
        for (int team = 0; team < std::ssize(teams); ++team) {
            if (same_word(teams[team].*field, wanted)) return team;
        }
    }
    return std::nullopt;
}

std::vector<Team> load_teams(const Assets& assets) {
    return parse_teams(load_text(assets, teams_file), asset_origin(assets, teams_file));
}

std::vector<Team> parse_teams(std::string_view text, const std::string& file_name) {
    const TomlDocument document = parse_toml(text, file_name);
    if (!document.errors.empty()) throw std::runtime_error(document.errors.front());
    const std::vector<const toml::table*> tables = team_tables(document);
    std::vector<Team> teams;
    if (tables.size() <= max_teams) {
        for (const toml::table* table : tables) teams.push_back(read_team(document, *table, teams));
    }
    if (teams.size() < min_teams) {
        throw std::runtime_error(file_name + ": expected " + std::to_string(min_teams) + " to " +
                                 std::to_string(max_teams) + " teams, but found " +
                                 std::to_string(tables.size()));
    }
    return teams;
}

}  // namespace rotofoot::data
