#pragma once

#include <span>

#include "game/data/names.hpp"
#include "game/screens/menus/menu_screen.hpp"

// The kinds of item that menus are made of. Each edits the value it is given, which must outlive the frame.
namespace rotofoot::screens {

Item caption(std::string label);
Item button(std::string label, std::function<Next()> act, std::string help = {});

/// `step` is told how many places to move, left being negative.
Item choice(std::string label, std::string value, std::function<void(int)> step, std::string help = {});

Item toggle(std::string label, bool& value, std::string help = {});
Item percentage(std::string label, int& value, int most, std::string help = {});

/// Steps through `stops`, wrapping round. A value between two stops, as a file may hold, is shown as it is.
Item number_choice(std::string label, int& value, std::span<const int> stops, std::string (*describe)(int));

/// `value` moved by `steps` among 0 to `count - 1`, wrapping round.
int wrapped(int value, int steps, int count);
std::string capitalised(std::string_view word);
/// "1:30".
std::string minutes_and_seconds(int seconds);

template <typename Enum>
Item named_choice(std::string label, Enum& value, std::string help = {}) {
    const auto step = [&value](int steps) {
        value = static_cast<Enum>(
            wrapped(static_cast<int>(value), steps, static_cast<int>(data::names<Enum>.size())));
    };
    return choice(std::move(label), capitalised(data::name_of(value)), step, std::move(help));
}

}  // namespace rotofoot::screens
