#include "game/screens/menus/simple_menu.hpp"

#include "game/screens/menus/items.hpp"

namespace rotofoot::screens {
namespace {

class SimpleMenu : public MenuScreen {
public:
    SimpleMenu(Screen* beneath, std::string heading, std::vector<Item> buttons)
        : MenuScreen(std::move(heading), beneath), buttons_(std::move(buttons)) {}

private:
    std::vector<Item> items(Session& /*session*/) override { return buttons_; }

    [[nodiscard]] ui::Box list_area(int rows) const override {
        return ui::centred_box({320, 190}, 280, static_cast<float>(rows) * ui::menu_row_height);
    }

    std::vector<Item> buttons_;
};

}  // namespace

ScreenPtr open_simple_menu(Screen* beneath, std::string heading, std::vector<Item> buttons) {
    return std::make_unique<SimpleMenu>(beneath, std::move(heading), std::move(buttons));
}

ScreenPtr open_question(Screen* beneath, std::string question, std::string no, std::string yes,
                        std::function<Next()> if_yes) {
    return open_simple_menu(beneath, std::move(question),
                            {button(std::move(no), pop), button(std::move(yes), std::move(if_yes))});
}

}  // namespace rotofoot::screens
