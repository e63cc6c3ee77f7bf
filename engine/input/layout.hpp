#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/input/button.hpp"

namespace rotofoot::input {

/// What is printed on this person's keys.
struct Layout {
    /// UTF-8, in capitals. Empty where the key's usual name will do.
    std::array<std::string, key_count> legends;
    bool operator==(const Layout&) const = default;
};

/// The button's name as this person knows it.
inline std::string_view legend_of(const Layout& layout, Button button) {
    if (is_key(button) && !layout.legends[static_cast<int>(button)].empty()) {
        return layout.legends[static_cast<int>(button)];
    }
    return name_of(button);
}

/// The key with that legend, or `none`.
inline Button key_with_legend(const Layout& layout, std::string_view legend) {
    for (int code = 0; code < key_count; ++code) {
        if (legend_of(layout, static_cast<Button>(code)) == legend) return static_cast<Button>(code);
    }
    return Button::none;
}

}  // namespace rotofoot::input
