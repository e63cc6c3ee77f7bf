#include "game/screens/menus/items.hpp"

#include <algorithm>
#include <cctype>

namespace rotofoot::screens {

int wrapped(int value, int steps, int count) {
    return ((value + steps) % count + count) % count;
}

std::string capitalised(std::string_view word) {
    std::string text(word);
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

std::string minutes_and_seconds(int seconds) {
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

Item caption(std::string label) {
    return {{ui::MenuRow::Kind::caption, std::move(label)}, nullptr};
}

Item button(std::string label, std::function<Next()> act, std::string help) {
    return {{ui::MenuRow::Kind::button, std::move(label), {}, std::move(help)},
            [act = std::move(act)](int) { return act(); }};
}

Item choice(std::string label, std::string value, std::function<void(int)> step, std::string help) {
    return {{ui::MenuRow::Kind::choice, std::move(label), std::move(value), std::move(help)},
            [step = std::move(step)](int steps) {
                step(steps);
                return Next{};
            }};
}

Item toggle(std::string label, bool& value, std::string help) {
    return choice(
        std::move(label), value ? "On" : "Off", [&value](int) { value = !value; }, std::move(help));
}

Item percentage(std::string label, int& value, int most, std::string help) {
    constexpr int notch = 5;
    const auto step = [&value, most](int steps) {
        value = std::clamp((value / notch + steps) * notch, 0, most);
    };
    Item item = choice(std::move(label), std::to_string(value) + "%", step, std::move(help));
    item.row.kind = ui::MenuRow::Kind::slider;
    item.row.level = value / notch;
    item.row.levels = most / notch;
    return item;
}

Item number_choice(std::string label, int& value, std::span<const int> stops, std::string (*describe)(int)) {
    return choice(std::move(label), describe(value), [&value, stops](int steps) {
        const auto beyond =
            steps > 0 ? std::ranges::upper_bound(stops, value) : std::ranges::lower_bound(stops, value);
        value = stops[wrapped(static_cast<int>(beyond - stops.begin()), steps > 0 ? 0 : -1,
                              static_cast<int>(stops.size()))];
    });
}

}  // namespace rotofoot::screens
