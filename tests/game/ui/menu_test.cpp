#include "game/ui/menu.hpp"

#include <vector>

#include "tests/support/catch.hpp"

using namespace rotofoot::ui;

namespace {

struct List {
    std::vector<MenuRow> rows{
        {MenuRow::Kind::caption}, {MenuRow::Kind::button},
        {MenuRow::Kind::choice},  {.kind = MenuRow::Kind::slider, .level = 2, .levels = 10},
        {MenuRow::Kind::button},  {MenuRow::Kind::button}};
    Box area{100, 50, 400, 4 * menu_row_height};
    Menu menu;

    MenuEvent give(const MenuInput& input) { return update_menu(menu, rows, area, input, 0.016F); }
    MenuEvent click(int row, float x) {
        return give({.click = true, .pointer = {x, menu_row_box(menu, area, row).centre().y}});
    }
};

}  // namespace

TEST_CASE("the keys skip captions, wrap round and keep the selection in view") {
    List list;
    list.give({});
    CHECK(list.menu.selected == 1);
    list.give({.step = {0, -1}});
    CHECK(list.menu.selected == 5);
    CHECK(list.menu.first_shown == 2);
    list.give({.step = {0, 1}});
    CHECK(list.menu.selected == 1);
    CHECK(list.menu.first_shown == 0);
}

TEST_CASE("the mouse chooses, steps either way, sets a slider and scrolls") {
    List list;
    CHECK(list.click(0, 200).kind == MenuEvent::Kind::none);
    CHECK(list.click(1, 200).kind == MenuEvent::Kind::chosen);
    CHECK(list.click(2, 295).steps == -1);
    CHECK(list.click(2, 490).steps == 1);
    CHECK(list.click(3, 425).steps == 8);
    CHECK(list.click(4, 200).kind == MenuEvent::Kind::none);
    list.give({.wheel = -5});
    CHECK(list.click(5, 200).kind == MenuEvent::Kind::chosen);
    CHECK(list.menu.selected == 5);
}

TEST_CASE("a resting pointer does not take the selection from the keys") {
    List list;
    const glm::vec2 over_first{200, 50 + 1.5F * menu_row_height};
    list.give({.step = {0, 1}, .pointer = over_first});
    list.give({.pointer = over_first});
    CHECK(list.menu.selected == 2);
}
