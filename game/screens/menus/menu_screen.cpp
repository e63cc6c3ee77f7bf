#include "game/screens/menus/menu_screen.hpp"

#include <algorithm>

#include "engine/gfx/colour_table.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

constexpr float seconds_until_attract = 30;
constexpr int most_rows_in_view = 11;

ui::Box page_on(gfx::Size screen) {
    return ui::centred_box(ui::screen_box(screen).centre(), 640, 360);
}

std::vector<ui::MenuRow> rows_of(const std::vector<Item>& items) {
    std::vector<ui::MenuRow> rows(items.size());
    std::ranges::transform(items, rows.begin(), &Item::row);
    return rows;
}

}  // namespace

MenuScreen::MenuScreen(std::string title, Screen* beneath) : title_(std::move(title)), beneath_(beneath) {}

ui::MenuRow MenuScreen::selected_row(Session& session) {
    const std::vector<Item> list = items(session);
    return list[std::min<std::size_t>(menu_.selected, list.size() - 1)].row;
}

Activity MenuScreen::activity() const {
    constexpr float highlight_settles = 0.3F;
    return beneath_ != nullptr && idle_seconds_ > highlight_settles ? Activity::still : Activity::browsing;
}

ui::Box MenuScreen::list_area(int rows) const {
    const float height = static_cast<float>(std::min(rows, most_rows_in_view)) * ui::menu_row_height;
    return ui::centred_box({320, 182}, 390, height);
}

void MenuScreen::decorate(Session& /*session*/, const ui::Painter& page, ui::Box list) {
    draw_heading(page, title_, list.y - 26, beneath_ != nullptr);
}

Next MenuScreen::back(Session& /*session*/) {
    return pop();
}

Next MenuScreen::idle(Session& session, float seconds) {
    // A match that waits under a menu must not be lost.
    if (seconds < seconds_until_attract || session.match_under_way) return {};
    return restart(open_attract(session));
}

Next MenuScreen::update(Session& session, const Tick& tick) {
    age_ += tick.seconds;
    idle_seconds_ = tick.input.touched ? 0 : idle_seconds_ + tick.seconds;
    if (beneath_ == nullptr) {
        session.menu_seconds += tick.seconds;
        tick.cues.tune = true;
    }
    const std::vector<Item> list = items(session);
    const ui::Box page = page_on(session.fonts.screen());
    ui::MenuInput input = tick.menu;
    input.pointer -= glm::vec2{page.x, page.y};
    const ui::MenuEvent event =
        update_menu(menu_, rows_of(list), list_area(static_cast<int>(list.size())), input, tick.seconds);
    switch (event.kind) {
        case ui::MenuEvent::Kind::none: return idle(session, idle_seconds_);
        case ui::MenuEvent::Kind::moved: cue(tick.cues, sound::Effect::menu_move); return {};
        case ui::MenuEvent::Kind::back: cue(tick.cues, sound::Effect::menu_back); return back(session);
        default: break;
    }
    Next next;
    const bool done = attempt(session, [&] { next = list[menu_.selected].act(event.steps); });
    const bool stepped = event.kind == ui::MenuEvent::Kind::stepped;
    cue(tick.cues, !done     ? sound::Effect::menu_error
                   : stepped ? sound::Effect::menu_move
                             : sound::Effect::menu_select);
    return next;
}

void MenuScreen::draw_footer(const Session& session, const ui::Painter& page,
                             const ui::MenuRow& selected) const {
    if (!selected.help.empty()) {
        const float width = std::min(page.text_width(selected.help, ui::TextSize::small), 610.0F);
        const ui::Box line = ui::centred_box({320, 323}, width + 2, 20);
        page.panel(line.inset(-8, 1), {.opacity = 1});
        page.text_in(selected.help, line,
                     {.size = ui::TextSize::small, .colour = ui::Colour::mist, .align = ui::Align::centre});
    }
    if (beneath_ != nullptr) return;
    const bool pad = using_gamepad(session);
    const float used = page.hint(pad ? "B" : "Esc", "back", {632, 347}, ui::Align::right);
    page.hint(pad ? "A" : "Enter", "choose", {620 - used, 347}, ui::Align::right);
}

Drawn MenuScreen::draw(Session& session, gfx::Surface frame) {
    const Drawn drawn =
        beneath_ != nullptr ? beneath_->draw(session, frame) : draw_menu_scenery(session, frame);
    const ui::Painter whole({frame, drawn.colours, session.settings.quality}, session.fonts);
    const ui::Painter page(whole.canvas().view(whole.pixels(page_on(frame.size()))), session.fonts);

    const std::vector<ui::MenuRow> rows = rows_of(items(session));
    const ui::Box area = list_area(static_cast<int>(rows.size()));
    decorate(session, page, area);
    const bool scrolls = static_cast<float>(rows.size()) * ui::menu_row_height > area.height + 1;
    ui::Box card = area.inset(-6, -6);
    card.width += scrolls ? 6.0F : 0.0F;
    page.panel(card, {.opacity = 1, .radius = 6});
    draw_menu(page, menu_, rows, area);
    draw_footer(session, page, selected_row(session));
    return drawn;
}

void draw_heading(const ui::Painter& page, std::string_view text, float y, bool over_pitch) {
    if (over_pitch) {
        const float width = std::min(page.text_width(text, ui::TextSize::heading), 600.0F);
        page.panel(ui::centred_box({320, y}, width + 28, 32), {.opacity = 1, .radius = 6});
    }
    page.text(text, {320, y},
              {.size = ui::TextSize::heading,
               .align = ui::Align::centre,
               .edge = ui::Edge::outline,
               .max_width = 600,
               .gilded = true});
}

}  // namespace rotofoot::screens
