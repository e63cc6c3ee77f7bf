#include "game/screens/attract/cards.hpp"

#include <cmath>

namespace rotofoot::screens::attract {
namespace {

using controls::Control;
using ui::Align;
using ui::Colour;
using ui::TextSize;

std::string_view invitation(const Session& session) {
    return using_gamepad(session) ? "PRESS A TO PLAY" : "CLICK TO PLAY";
}

std::string_view menu_key(const Session& session) {
    return using_gamepad(session) ? "B" : "Esc";
}

/// An opacity that rises and falls slowly.
float breath(float seconds) {
    return 0.92F + 0.08F * std::cos(2.5F * seconds);
}

}  // namespace

void draw_prompt(const ui::Painter& painter, const Session& session, float seconds) {
    const ui::Box screen = painter.screen();
    const float keys = painter.cap_height(TextSize::small) + 12;
    const float width =
        std::max(painter.text_width(invitation(session), TextSize::heading),
                 painter.hint_width("Enter", "Play") + painter.hint_width("Esc", "Menu") + 16) +
        28;
    const ui::Box card{screen.centre().x - width / 2, screen.bottom() - 42 - keys, width, 32 + keys};
    painter.panel(card, {.opacity = 0.8F, .radius = 8});
    painter.text(
        invitation(session), {card.centre().x, card.y + 16},
        {.size = TextSize::heading, .align = Align::centre, .opacity = breath(seconds), .gilded = true});
    const float y = card.bottom() - 3 - keys / 2;
    painter.hint(using_gamepad(session) ? "Start" : "Enter", "Play", {card.centre().x - 6, y}, Align::right);
    painter.hint(menu_key(session), "Menu", {card.centre().x + 10, y});
}

void draw_corner_prompt(const ui::Painter& painter, const Session& session, float seconds) {
    const float width =
        painter.text_width(invitation(session)) + painter.hint_width(menu_key(session), "Menu") + 28;
    const float height = painter.cap_height(TextSize::small) + 14;
    const ui::Box strip{painter.screen().right() - 6 - width, painter.screen().bottom() - 5 - height, width,
                        height};
    painter.panel(strip, {.radius = 3});
    painter.text(invitation(session), {strip.x + 8, strip.centre().y},
                 {.colour = Colour::gold, .opacity = breath(seconds)});
    painter.hint(menu_key(session), "Menu", {strip.right() - 8, strip.centre().y}, Align::right);
}

void draw_controls_card(const ui::Painter& painter, const Session& session) {
    constexpr float row_height = 25;
    constexpr int row_count = 7;
    const ui::Box card = ui::centred_box({painter.screen().centre().x, (painter.screen().height - 24) / 2},
                                         500, 58 + row_count * row_height);
    painter.panel(card, {.opacity = 0.9F, .radius = 8});
    painter.text("HOW TO PLAY", {card.centre().x, card.y + 23},
                 {.size = TextSize::heading, .align = Align::centre, .gilded = true});
    painter.fill({card.x + 20, card.y + 41, card.width - 40, 1}, Colour::slate);

    float y = card.y + 48 + row_height / 2;
    const auto draw_row = [&](std::initializer_list<std::string_view> keys, std::string_view action,
                              std::string_view more) {
        float right = card.x + 140;
        for (auto key = std::rbegin(keys); key != std::rend(keys); ++key)
            right -= painter.key_cap(*key, {right, y}, Align::right) + 2;
        painter.text(action, {card.x + 154, y}, {.colour = Colour::gold});
        painter.text(more, {card.x + 234, y}, {.colour = Colour::mist, .max_width = card.width - 244});
        y += row_height;
    };
    const auto key = [&](Control control) { return button_legend(session, control); };
    const controls::Scheme scheme = session.latest.device.scheme;
    if (scheme == controls::Scheme::gamepad) {
        draw_row({"Left stick"}, "Run", "in any direction");
        draw_row({"Right stick"}, "Aim", "sweep to bend a kick");
    } else {
        draw_row({key(Control::up), key(Control::left), key(Control::down), key(Control::right)}, "Run",
                 "in any direction");
        draw_row({"Mouse"}, "Aim", "sweep to bend a kick");
    }
    draw_row({key(Control::shoot)}, "Shoot", "hold for power; tackle");
    draw_row({key(Control::pass)}, "Pass", "hold to lob; switch player");
    draw_row({key(Control::slide)}, "Slide", "for the ball, not the legs");
    draw_row({key(Control::sprint)}, "Sprint", "while your breath lasts");
    draw_row({key(Control::quality)}, "Pixels", "nearest or filtered");
}

void draw_divider(const ui::Painter& painter, int split) {
    const float x = painter.units(split);
    painter.fill({x - 2, 0, 4, painter.screen().height}, Colour::ink);
    painter.fill({x - 1, 0, 2, painter.screen().height}, Colour::gold);
    for (const auto& [name, side] : {std::pair{"◀ NEAREST", -1.0F}, {"FILTERED ▶", 1.0F}}) {
        const float width = painter.text_width(name) + 16;
        const ui::Box label = ui::centred_box({x + side * (width / 2 + 6), 64}, width, 24);
        painter.panel(label);
        painter.text_in(name, label, {.align = Align::centre});
    }
}

}  // namespace rotofoot::screens::attract
