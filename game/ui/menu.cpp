#include "game/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/ui/painter.hpp"

namespace rotofoot::ui {
namespace {

using RowKind = MenuRow::Kind;
using EventKind = MenuEvent::Kind;

constexpr float arrow_width = 20;
constexpr float scroll_bar_width = 12;

int rows_in_view(Box area) {
    return static_cast<int>(area.height / menu_row_height + 0.01F);
}

Box value_box(Box row) {
    const float width = row.width * 0.52F;
    return {row.right() - width - 4, row.y, width, row.height};
}

Box slider_box(Box row) {
    const Box value = value_box(row);
    return {value.x + arrow_width + 2, value.y + 8, value.width - 2 * arrow_width - 52, value.height - 16};
}

Box scroll_bar_box(Box area) {
    return {area.right(), area.y, scroll_bar_width, area.height};
}

/// The next row that can be selected, wrapping round.
int neighbour(std::span<const MenuRow> rows, int row, int direction) {
    const int count = static_cast<int>(rows.size());
    for (int tries = 0; tries < count; ++tries) {
        row = (row + direction + count) % count;
        if (rows[row].kind != RowKind::caption) break;
    }
    return row;
}

MenuEvent click_row(const MenuRow& row, Box box, glm::vec2 pointer) {
    if (row.kind == RowKind::button) return {EventKind::chosen};
    const Box value = value_box(box);
    const Box bar = slider_box(box);
    if (row.kind == RowKind::slider && pointer.x >= bar.x && pointer.x <= bar.right()) {
        const auto level = std::lround((pointer.x - bar.x) / bar.width * static_cast<float>(row.levels));
        return {EventKind::stepped, static_cast<int>(level) - row.level};
    }
    if (row.kind == RowKind::slider && pointer.x < value.x) return {};
    const bool on_left_arrow = pointer.x >= value.x - 8 && pointer.x < value.x + arrow_width * 1.5F;
    return {EventKind::stepped, on_left_arrow ? -1 : 1};
}

MenuEvent follow_pointer(Menu& menu, std::span<const MenuRow> rows, Box area, const MenuInput& input) {
    const int count = static_cast<int>(rows.size());
    const int last_first = std::max(count - rows_in_view(area), 0);
    const float down = (input.pointer.y - area.y) / area.height;
    menu.first_shown -= input.wheel * 2;
    if (input.click && scroll_bar_box(area).contains(input.pointer)) {
        menu.first_shown = static_cast<int>(down * static_cast<float>(count)) - rows_in_view(area) / 2;
    }
    menu.first_shown = std::clamp(menu.first_shown, 0, last_first);
    if (!area.contains(input.pointer)) return {};

    const int place = static_cast<int>((input.pointer.y - area.y) / menu_row_height);
    const int row = menu.first_shown + place;
    if (place >= rows_in_view(area) || row >= count || rows[row].kind == RowKind::caption) return {};
    const bool moved = std::exchange(menu.selected, row) != row;
    if (input.click) return click_row(rows[row], menu_row_box(menu, area, row), input.pointer);
    return {moved ? EventKind::moved : EventKind::none};
}

MenuEvent follow_keys(Menu& menu, std::span<const MenuRow> rows, Box area, const MenuInput& input) {
    const bool button = rows[menu.selected].kind == RowKind::button;
    if (input.confirm) return {button ? EventKind::chosen : EventKind::stepped, 1};
    if (input.step.y == 0)
        return {button || input.step.x == 0 ? EventKind::none : EventKind::stepped, input.step.x};

    menu.selected = neighbour(rows, menu.selected, input.step.y);
    // One row beyond the selection stays in view, so that a caption above it is not lost.
    const int count = static_cast<int>(rows.size());
    menu.first_shown = std::min(menu.first_shown, std::max(menu.selected - 1, 0));
    menu.first_shown = std::max(menu.first_shown, std::min(menu.selected + 2, count) - rows_in_view(area));
    return {EventKind::moved};
}

void draw_row(const Painter& painter, const MenuRow& row, Box box, bool selected) {
    const Box text = box.inset(10, 0);
    if (row.kind == RowKind::caption) {
        const float width =
            painter.text_in(row.label, text, {.size = TextSize::small, .colour = Colour::sky});
        painter.fill({text.x + width + 8, text.centre().y, std::max(text.width - width - 8, 0.0F), 1},
                     Colour::slate);
        return;
    }
    const Colour label = selected ? Colour::ink : Colour::white;
    const Colour value = selected ? Colour::ink : Colour::gold;
    if (row.kind == RowKind::button) {
        const float used = painter.text_in(row.value, {text.centre().x, text.y, text.width / 2, text.height},
                                           {.colour = value, .align = Align::right});
        painter.text_in(row.label, {text.x, text.y, text.width - used - 6, text.height}, {.colour = label});
        return;
    }
    const Box values = value_box(box);
    painter.text_in(row.label, {text.x, text.y, values.x - text.x, text.height}, {.colour = label});
    const TextStyle arrow{
        .size = TextSize::small, .colour = selected ? Colour::bronze : Colour::slate, .align = Align::centre};
    painter.text_in("◀", {values.x, values.y, arrow_width, values.height}, arrow);
    painter.text_in("▶", {values.right() - arrow_width, values.y, arrow_width, values.height}, arrow);
    if (row.kind == RowKind::choice) {
        painter.text_in(row.value, values.inset(arrow_width, 0), {.colour = value, .align = Align::centre});
        return;
    }
    painter.bar(slider_box(box), static_cast<float>(row.level) / static_cast<float>(row.levels), value,
                selected ? Colour::ochre : Colour::panel_light);
    painter.text_in(row.value, values.inset(arrow_width, 0), {.colour = value, .align = Align::right});
}

}  // namespace

Box menu_row_box(const Menu& menu, Box area, int row) {
    return {area.x, area.y + static_cast<float>(row - menu.first_shown) * menu_row_height, area.width,
            menu_row_height};
}

MenuEvent update_menu(Menu& menu, std::span<const MenuRow> rows, Box area, const MenuInput& input,
                      float seconds) {
    // The list may have changed since the last frame.
    menu.selected = std::min(menu.selected, static_cast<int>(rows.size()) - 1);
    if (rows[menu.selected].kind == RowKind::caption) menu.selected = neighbour(rows, menu.selected, 1);

    MenuEvent event;
    if (input.pointer_moved || input.click || input.wheel != 0)
        event = follow_pointer(menu, rows, area, input);
    if (input.confirm || input.step != glm::ivec2{}) event = follow_keys(menu, rows, area, input);
    if (input.back) event = {EventKind::back};

    const auto target = static_cast<float>(menu.selected);
    const bool near = std::abs(target - menu.highlight) <= 2 && menu.highlight >= 0;
    menu.highlight = near ? std::lerp(target, menu.highlight, std::exp(-45 * seconds)) : target;
    return event;
}

void draw_menu(const Painter& painter, const Menu& menu, std::span<const MenuRow> rows, Box area) {
    const int count = static_cast<int>(rows.size());
    const int end = std::min(menu.first_shown + rows_in_view(area), count);
    if (menu.selected >= menu.first_shown && menu.selected < end) {
        const float row =
            std::clamp(menu.highlight, static_cast<float>(menu.first_shown), static_cast<float>(end - 1));
        Box bar = menu_row_box(menu, area, 0).inset(0, 1);
        bar.y += row * menu_row_height;
        painter.panel(bar, {.colour = Colour::gold, .opacity = 1, .radius = 3});
    }
    for (int row = menu.first_shown; row < end; ++row) {
        draw_row(painter, rows[row], menu_row_box(menu, area, row), row == menu.selected);
    }
    if (count <= rows_in_view(area)) return;
    const Box track = scroll_bar_box(area).inset(4, 0);
    const float per_row = track.height / static_cast<float>(count);
    painter.fill(track, Colour::panel_light);
    painter.fill({track.x, track.y + per_row * static_cast<float>(menu.first_shown), track.width,
                  per_row * static_cast<float>(rows_in_view(area))},
                 Colour::silver);
}

}  // namespace rotofoot::ui
