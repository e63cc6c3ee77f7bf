#include "game/screens/lab/chrome.hpp"

namespace rotofoot::screens::lab {
namespace {

using ui::Align;
using ui::Colour;
using ui::TextSize;

constexpr float header_height = 30;
constexpr float hint_spacing = 14;

void draw_header(const ui::Painter& painter, const Layout& layout, int page,
                 std::optional<float> microseconds, glm::vec2 pointer) {
    painter.fill({0, 0, painter.screen().width, header_height}, Colour::ink);
    for (const auto& [box, sign] :
         {std::pair{layout.previous, "◀"}, {layout.next, "▶"}, {layout.close, "×"}}) {
        painter.panel(box, {box.contains(pointer) ? Colour::blue : Colour::panel_light, 1});
        painter.text_in(sign, box, {.align = Align::centre});
    }
    painter.text_in(pages[page].name, layout.title, {.size = TextSize::heading, .gilded = true});
    const float pitch = layout.tabs.width / page_count;
    for (int at = 0; at < page_count; ++at) {
        const ui::Box tab{layout.tabs.x + pitch * static_cast<float>(at), layout.tabs.y, pitch,
                          layout.tabs.height};
        const Colour resting = tab.contains(pointer) ? Colour::sky : Colour::slate;
        painter.panel(tab.inset(2, at == page ? 4 : 8), {at == page ? Colour::gold : resting, 1, 2});
    }
    const Label cost =
        microseconds ? Label(*microseconds < 10 ? "%.2f µs" : "%.0f µs", *microseconds) : Label("%s µs", "–");
    painter.text_in(cost, layout.cost, {.colour = Colour::green, .align = Align::right});
}

void draw_knob_hints(const ui::Painter& painter, const Page& page, const Legends& legends, float y) {
    const std::array hints{std::pair{legends.hand, page.hand}, std::pair{legends.dial, page.dial},
                           std::pair{legends.variant, page.variant}};
    float width = -hint_spacing;
    for (const auto& [key, action] : hints)
        width += action.empty() ? 0 : painter.hint_width(key, action) + hint_spacing;
    float x = painter.screen().centre().x - width / 2;
    for (const auto& [key, action] : hints) {
        if (!action.empty()) x += painter.hint(key, action, {x, y}) + hint_spacing;
    }
}

}  // namespace

Layout layout_for(const ui::Fonts& fonts) {
    const ui::Box screen = ui::screen_box(fonts.screen());
    const float capital =
        static_cast<float>(fonts[TextSize::small].cap_height()) / ui::layout_scale(fonts.screen());
    const float key_row = capital + 11;
    const float text_row = std::max(16.0F, capital * 1.45F);
    Layout layout{
        .previous = {8, 4, 26, 22}, .next = {38, 4, 26, 22}, .close = {screen.width - 34, 4, 26, 22}};
    layout.title = {74, 4, 220, 22};
    layout.cost = {layout.close.x - 106, 4, 94, 22};
    layout.tabs = {layout.cost.x - 14 * page_count - 4, 4, 14 * page_count, 22};
    layout.footer_y = screen.height - 9 - capital / 2;
    layout.knob_hints_y = layout.footer_y - key_row;
    layout.explanation = {8, layout.knob_hints_y - key_row / 2 - 3 - 2 * text_row, screen.width - 16,
                          2 * text_row};
    // On a tall screen the stage keeps its shape, in the middle of the room there is.
    const ui::Box room{8, header_height + 6, screen.width - 16, layout.explanation.y - header_height - 10};
    layout.stage =
        ui::centred_box(room.centre(), std::min(room.width, 624.0F), std::min(room.height, 280.0F));
    return layout;
}

void draw_chrome(const ui::Painter& painter, const Layout& layout, int page,
                 std::optional<float> microseconds, const Legends& legends, glm::vec2 pointer) {
    draw_header(painter, layout, page, microseconds, pointer);
    ui::Box line = layout.explanation;
    line.height /= 2;
    for (const std::string_view text : pages[page].explanation) {
        painter.text_in(text, line, {.align = Align::centre});
        line.y += line.height;
    }
    draw_knob_hints(painter, pages[page], legends, layout.knob_hints_y);

    float right = painter.screen().right() - 8;
    right -= painter.hint(legends.back, "Back", {right, layout.footer_y}, Align::right) + hint_spacing;
    right -= painter.hint(legends.page, "Page", {right, layout.footer_y}, Align::right) + hint_spacing;
    // The badges that every screen has take the left of this row.
    const std::string_view invitation = "Drop a picture here to try it";
    if (right - painter.text_width(invitation, TextSize::small) > 220) {
        painter.text(invitation, {painter.screen().centre().x, layout.footer_y},
                     {.size = TextSize::small, .colour = Colour::grey, .align = Align::centre});
    }
}

}  // namespace rotofoot::screens::lab
