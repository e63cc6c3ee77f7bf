#pragma once

#include "game/screens/menus/menu_screen.hpp"

namespace rotofoot::screens {

/// A break in play: something to read, with a few buttons beneath it.
struct ResultCard {
    std::string title;
    std::function<void(const ui::Painter& page)> draw;
    std::vector<Item> buttons;
    /// Going back, or waiting `patience` seconds, does this.
    std::function<Next()> leave;
    float patience = 60;
};

ScreenPtr open_result_card(Screen& beneath, ResultCard card);

}  // namespace rotofoot::screens
