#include "game/data/settings_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/platform/files.hpp"
#include "game/data/names.hpp"
#include "game/data/settings_keys.hpp"
#include "game/data/toml_edit.hpp"

namespace rotofoot::data {
namespace {

using Problems = std::vector<std::string>;

/// Whether at most `edits` letters need adding, dropping, changing or swapping with the next.
bool is_within(std::string_view typed, std::string_view meant, int edits) {
    const auto same = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    typed.remove_prefix(same);
    meant.remove_prefix(same);
    if (typed.empty() || meant.empty()) return std::ssize(typed) + std::ssize(meant) <= edits;
    const auto skipping = [&](int of_typed, int of_meant) {
        return is_within(typed.substr(of_typed), meant.substr(of_meant), edits - 1);
    };
    const bool swapped = typed.substr(1).starts_with(meant[0]) && meant.substr(1).starts_with(typed[0]);
    return edits > 0 && (skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (swapped && skipping(2, 2)));
}

bool is_typo_of(std::string_view typed, std::string_view meant) {
    return is_within(typed, meant, meant.size() > 5 ? 2 : 1);
}

/// The key most likely meant by one that is misspelt or in the wrong table. Null for a known key, and for one
/// that is nothing like ours, as a newer version's may be.
const SettingKey* key_meant(std::span<const SettingKey> keys, const std::string& table,
                            const std::string& name) {
    const SettingKey* misspelt = nullptr;
    const SettingKey* misplaced = nullptr;
    for (const SettingKey& key : keys) {
        if (key.table == table && key.name == name) return nullptr;
        // The command line has `--half` for `half_seconds`.
        const bool shortened = key.name.starts_with(name + "_");
        if (is_typo_of(table, key.table) && (shortened || is_typo_of(name, key.name))) misspelt = &key;
        if (key.name == name && misplaced == nullptr) misplaced = &key;
    }
    return misspelt != nullptr ? misspelt : misplaced;
}

void find_stray_keys(const TomlDocument& document, const toml::table& table, const std::string& path,
                     std::span<const SettingKey> keys, Problems& problems) {
    constexpr std::size_t enough = 20;
    for (const auto& [name, value] : table) {
        if (problems.size() >= enough) return;
        const std::string word = plain_word(name.str());
        if (const toml::table* inner = value.as_table()) {
            if (!word.empty()) find_stray_keys(document, *inner, dotted(path, word), keys, problems);
        } else if (const SettingKey* meant = key_meant(keys, path, word)) {
            const std::string place =
                meant->table.empty() ? "above the first [table]" : "under [" + meant->table + "]";
            problems.push_back(
                message_at(document, value.source(),
                           toml_string(name.str()) + " is ignored; expected " + meant->name + " " + place));
        }
    }
}

void read_key(const TomlDocument& document, const SettingKey& key, Problems& problems) {
    const std::vector<const toml::node*> values = find_all(document.root, dotted(key.table, key.name));
    if (!values.empty() && !key.read(*values[0])) {
        problems.push_back(unexpected_value(document, key.name, *values[0], key.expected));
    }
    if (values.size() > 1) {
        problems.push_back(
            message_at(document, values[1]->source(), key.name + " is given twice; expected it once"));
    }
}

/// As in `volume = 50`.
void find_values_for_tables(const TomlDocument& document, std::span<const SettingKey> keys,
                            Problems& problems) {
    std::string table;
    for (const SettingKey& key : keys) {
        if (std::exchange(table, key.table) == key.table) continue;
        const toml::node* node = find_first(document.root, table);
        if (node == nullptr || node->is_table()) continue;
        problems.push_back(unexpected_value(
            document, table, *node, "a line [" + table + "] with keys such as " + key.name + " under it"));
    }
}

void find_unknown_teams(const TomlDocument& document, std::span<const Team> teams, Problems& problems) {
    for (const char* side : {"home", "away"}) {
        const toml::node* node = find_first(document.root, dotted("match", side));
        const std::string name = node != nullptr ? node->value_or(std::string()) : "";
        if (trimmed(name).empty() || teams.empty() || find_team(teams, name)) continue;
        problems.push_back(
            unexpected_value(document, side, *node, "a team, such as " + toml_string(teams[0].name)));
    }
}

/// Of two slots that share a button, one that was changed goes back to its standard one.
void settle_conflicts(const TomlDocument& document, controls::Bindings& bindings, Problems& problems) {
    while (const auto conflict = find_conflict(bindings)) {
        auto [holder, intruder] = *conflict;
        if (bindings.buttons[intruder] == controls::slots[intruder].standard) std::swap(holder, intruder);
        const controls::Slot& slot = controls::slots[intruder];
        const controls::Slot& other = controls::slots[holder];
        problems.push_back(unexpected_value(document, slot.key,
                                            *find_first(document.root, dotted(table_of(slot), slot.key)),
                                            "a free button, but " + std::string(other.key) + " under [" +
                                                table_of(other) + "] has that one"));
        bindings.buttons[intruder] = slot.standard;
    }
}

std::string new_settings_text() {
    std::string text =
        "# Rotofoot's settings. The game changes only the values that you change in its menus.\n"
        "# Keys are named by their place on a US keyboard.\n\n";
    Settings defaults;
    std::string table;
    for (const SettingKey& key : setting_keys(defaults)) {
        if (key.table != table) text += "\n[" + key.table + "]\n";
        table = key.table;
        text += key.name + " = " + key.written() + (key.comment.empty() ? "" : "  # " + key.comment) + "\n";
    }
    return text;
}

std::string with_changes(std::string text, Settings before, Settings after) {
    const std::vector<SettingKey> old_keys = setting_keys(before);
    const std::vector<SettingKey> new_keys = setting_keys(after);
    for (std::size_t i = 0; i < new_keys.size(); ++i) {
        const SettingKey& key = new_keys[i];
        if (key.written() != old_keys[i].written())
            text = with_value(text, key.table, key.name, key.written());
    }
    return text;
}

}  // namespace

LoadedSettings load_settings(const std::filesystem::path& file, std::span<const Team> teams) {
    try {
        if (!platform::is_present(file)) return {};
        return parse_settings(platform::read_text(file), platform::to_utf8(file), teams);
    } catch (const std::runtime_error& error) {
        return {.problems = {error.what()}, .broken = true};
    }
}

LoadedSettings parse_settings(std::string_view text, const std::string& file_name,
                              std::span<const Team> teams) {
    const TomlDocument document = parse_toml(text, file_name);
    LoadedSettings loaded{.problems = document.errors};
    const std::vector<SettingKey> keys = setting_keys(loaded.settings);
    for (const SettingKey& key : keys) read_key(document, key, loaded.problems);
    settle_conflicts(document, loaded.settings.bindings, loaded.problems);
    find_values_for_tables(document, keys, loaded.problems);
    loaded.broken = !loaded.problems.empty();
    find_stray_keys(document, document.root, "", keys, loaded.problems);
    find_unknown_teams(document, teams, loaded.problems);
    return loaded;
}

void save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    const std::string name = platform::to_utf8(file);
    const platform::SaveLock lock(file);
    const std::string old_text = platform::is_present(file) ? platform::read_text(file) : new_settings_text();
    const LoadedSettings old = parse_settings(old_text, name);
    if (old.broken)
        throw std::runtime_error(old.problems.front() + " (settings are not saved until this is mended)");

    std::string text = with_changes(old_text, before, after);
    if (parse_settings(text, name).broken) {
        // Another copy has bound one of the same buttons. Two sets of bindings cannot be mixed, so ours
        // stands.
        Settings as_saved = before;
        as_saved.bindings = old.settings.bindings;
        text = with_changes(old_text, as_saved, after);
    }
    if (const LoadedSettings result = parse_settings(text, name); result.broken) {
        throw std::runtime_error(name +
                                 ": cannot be saved, as it would then be broken: " + result.problems.front());
    }
    if (text != old_text || !platform::is_present(file)) platform::save_text(file, text);
}

}  // namespace rotofoot::data
