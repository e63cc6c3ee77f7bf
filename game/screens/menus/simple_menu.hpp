#pragma once

#include "game/screens/menus/menu_screen.hpp"

namespace rotofoot::screens {

/// A menu of buttons that never change, over `beneath`, or over the rotozoom if that is null.
ScreenPtr open_simple_menu(Screen* beneath, std::string heading, std::vector<Item> buttons);

/// Asks before doing something that cannot be undone. The safe answer is the one selected.
ScreenPtr open_question(Screen* beneath, std::string question, std::string no, std::string yes,
                        std::function<Next()> if_yes);

}  // namespace rotofoot::screens
