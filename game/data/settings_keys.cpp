#include "game/data/settings_keys.hpp"

#include "game/data/names.hpp"

namespace rotofoot::data {
namespace {

/// Any value as text, so that `"80"` does for `80`, and `1` for the key `"1"`.
std::optional<std::string> text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return std::string(trimmed(text->get()));
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    return std::nullopt;
}

/// Collects keys, table by table.
struct KeyList {
    std::vector<SettingKey> keys;
    std::string table;

    template <typename Value>
    void add(std::string_view name, Value& field, std::string expected, std::string comment, auto parse,
             auto write) {
        const auto read = [&field, parse](const toml::node& node) {
            const std::optional<std::string> text = text_of(node);
            const std::optional<Value> value = text ? parse(*text) : std::nullopt;
            if (value) field = *value;
            return value.has_value();
        };
        keys.push_back({table, std::string(name), std::move(expected), std::move(comment), read,
                        [&field, write] { return write(field); }});
    }

    void flag(std::string_view name, bool& field, std::string comment = {}) {
        const auto parse = [](std::string_view text) -> std::optional<bool> {
            if (!same_word(text, "true") && !same_word(text, "false")) return std::nullopt;
            return same_word(text, "true");
        };
        add(name, field, "true or false", std::move(comment), parse,
            [](bool value) { return value ? "true" : "false"; });
    }

    void whole(std::string_view name, int& field, int low, int high, const std::string& unit = {}) {
        const auto parse = [=](std::string_view text) { return parse_whole(text, low, high); };
        const std::string range = std::to_string(low) + " to " + std::to_string(high);
        add(name, field, "a whole number from " + range, range + unit, parse,
            [](int value) { return std::to_string(value); });
    }

    template <typename Enum>
    void choice(std::string_view name, Enum& field) {
        add(name, field, one_of(names<Enum>), one_of(names<Enum>), parse_name<Enum>,
            [](Enum value) { return toml_string(name_of(value)); });
    }

    void resolution(std::string_view name, gfx::Size& field) {
        add(name, field, std::string(resolution_form), std::string(resolution_form), parse_resolution,
            [](gfx::Size size) { return toml_string(size_name(size)); });
    }

    void team(std::string_view name, std::string& field, std::string comment) {
        add(
            name, field, "a team's name in quotes", std::move(comment),
            [](const std::string& text) { return std::optional(text); }, toml_string);
    }

    void button(const controls::Slot& slot, input::Button& field) {
        const auto parse = [&slot](std::string_view text) {
            const std::optional<input::Button> button = input::button_named(text);
            return button && refusal(slot, *button).empty() ? button : std::nullopt;
        };
        const auto write = [](input::Button button) { return toml_string(input::name_of(button)); };
        std::string expected = is_for_gamepad(slot) ? "a gamepad button" : "a key or mouse button";
        if (slot.control >= controls::Control::quality || is_for_replays(slot))
            expected += " that menus do not use";
        add(slot.key, field, expected + ", such as " + write(slot.standard), {}, parse, write);
    }
};

}  // namespace

std::string table_of(const controls::Slot& slot) {
    return "controls." + std::string(controls::scheme_keys[static_cast<int>(slot.scheme)]);
}

std::vector<SettingKey> setting_keys(Settings& settings) {
    KeyList list;
    list.choice("quality", settings.quality);
    list.resolution("resolution", settings.resolution);
    list.flag("fullscreen", settings.fullscreen);
    list.flag("vsync", settings.vsync);
    list.flag("shake", settings.shake, "whether the picture shakes");
    list.flag("mute", settings.mute);

    list.table = "volume";
    list.whole("master", settings.volumes.master, 0, 100);
    list.whole("effects", settings.volumes.effects, 0, 100);
    list.whole("crowd", settings.volumes.crowd, 0, 100);
    list.whole("music", settings.volumes.music, 0, 100);

    list.table = "match";
    list.team("home", settings.match.home, "a team's name; empty for the first team");
    list.team("away", settings.match.away, "empty for the second team");
    list.whole("team_size", settings.match.team_size, sim::min_team_size, sim::max_team_size);
    list.choice("level", settings.match.level);
    list.whole("half_seconds", settings.match.half_seconds, min_half_seconds, sim::max_half_seconds);
    list.choice("pitch", settings.match.turf);
    list.choice("time_of_day", settings.match.time_of_day);

    list.table = "controls";
    list.whole("dead_zone", settings.dead_zone, 0, max_dead_zone, " percent of a stick's travel");
    list.flag("automatic_switching", settings.automatic_switching, "false: you choose when to change player");
    list.flag("rumble", settings.rumble);
    list.flag("follow_layout", settings.bindings.follow_layout,
              "Q, P and M are the keys that type those letters");

    for (std::size_t i = 0; i < controls::slots.size(); ++i) {
        list.table = table_of(controls::slots[i]);
        list.button(controls::slots[i], settings.bindings.buttons[i]);
    }
    return std::move(list.keys);
}

}  // namespace rotofoot::data
