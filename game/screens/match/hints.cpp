#include "game/screens/match/hints.hpp"

#include <algorithm>

#include "game/screens/session.hpp"
#include "game/sim/state.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using controls::Control;

struct Hint {
    Control control;
    std::string_view action;
};

/// Progress files store each one's place: add new ones at the end.
constexpr std::array<Hint, 5> first_hints{{{Control::up, "move"},
                                           {Control::pass, "pass, or hold to lob"},
                                           {Control::shoot, "hold to shoot"},
                                           {Control::slide, "slide"},
                                           {Control::sprint, "sprint"}}};

}  // namespace

std::string_view control_name(const Session& session, controls::Device device, Control control,
                              KeyNames& room) {
    if (control != Control::up) return button_legend(session, control, device);
    if (device.scheme == controls::Scheme::gamepad) return "Left stick";
    if (button_for(session.bindings, device.scheme, Control::up) == input::Button::up) return "↑ ← ↓ →";
    std::size_t length = 0;
    for (const Control way : {Control::up, Control::left, Control::down, Control::right}) {
        length += button_legend(session, way, device).copy(&room[length], room.size() / 4 - 1);
        room[length++] = ' ';
    }
    return {room.data(), length - 1};
}

std::uint32_t controls_in_use(const controls::Controller& controller, const replay::Snapshot& moment) {
    const bool on_ball = moment.ball.owner >= 0 && moment.ball.owner == moment.seats[0].player;
    const auto down = [](const controls::Latch& latch) { return latch.held || latch.waiting; };
    const std::array<bool, first_hints.size()> used{
        controller.move != glm::vec2{}, on_ball && down(controller.pass), on_ball && down(controller.shoot),
        down(controller.slide), controller.sprint};
    std::uint32_t bits = 0;
    for (std::size_t hint = 0; hint < used.size(); ++hint) bits |= used[hint] ? 1U << hint : 0U;
    return bits;
}

void draw_hint_card(const ui::Painter& painter, std::string_view heading, std::span<const KeyHint> keys) {
    const float row_height = painter.cap_height(ui::TextSize::small) + 10;
    float width = painter.text_width(heading);
    for (const KeyHint& hint : keys) width = std::max(width, painter.hint_width(hint.key, hint.action));
    const auto rows = static_cast<float>(keys.size() + (heading.empty() ? 0 : 1));
    const ui::Box card{painter.screen().right() - width - 18, 6, width + 12, rows * row_height + 6};
    painter.panel(card, {.opacity = 1});
    glm::vec2 at{card.x + 6, card.y + 3 + row_height / 2};
    if (!heading.empty()) {
        painter.text(heading, {card.centre().x, at.y},
                     {.colour = ui::Colour::gold, .align = ui::Align::centre});
        at.y += row_height;
    }
    for (const KeyHint& hint : keys) {
        painter.hint(hint.key, hint.action, at);
        at.y += row_height;
    }
}

void draw_pause_label(const ui::Painter& painter, const Session& session) {
    const std::string_view resume = using_gamepad(session) ? "Pad A" : button_legend(session, Control::pause);
    const std::array<KeyHint, 3> hints{{{resume, "resume"},
                                        {button_legend(session, Control::quality), "compare"},
                                        {button_legend(session, Control::magnifier), "magnify"}}};
    draw_hint_card(painter, "PAUSED", hints);
}

bool draw_set_piece_hint(const ui::Painter& painter, const Session& session, controls::Device device,
                         const replay::Snapshot& moment, int seat) {
    using enum sim::Phase;
    const int player = moment.seats[seat].player;
    if (player < 0) return false;
    const std::string_view shoot = button_legend(session, Control::shoot, device);
    const std::string_view pass = button_legend(session, Control::pass, device);
    const auto show = [&](std::string_view heading, std::initializer_list<KeyHint> keys) {
        draw_hint_card(painter, heading, keys);
        return true;
    };
    if (moment.phase == penalty && moment.players[player].keeper &&
        moment.players[player].team != moment.restart_team) {
        KeyNames room;
        return show(moment.seats[seat].shot_charge > 0 ? "SET TO DIVE" : "YOU ARE IN GOAL",
                    {{shoot, "dive to your aim at the kick"},
                     {control_name(session, device, Control::up, room), "step along the line"}});
    }
    if (moment.ball.owner != player) return false;
    if (moment.phase == penalty) return show("YOUR PENALTY", {{shoot, "hold, then let go"}});

    // Those who know what to do will have done it by then.
    constexpr float hesitation = 3;
    return sim::is_restart(moment.phase) && moment.phase_seconds > hesitation &&
           show("YOUR BALL", {{pass, "pass, or hold to lob"}});
}

void draw_unused_controls(const ui::Painter& painter, const Session& session, controls::Device device) {
    // Three at a time are enough to read while playing.
    std::array<KeyHint, 3> shown;
    std::size_t count = 0;
    KeyNames room;
    for (std::size_t hint = 0; hint < first_hints.size() && count < shown.size(); ++hint) {
        if ((session.progress.hints_used >> hint & 1U) != 0) continue;
        shown[count++] = {control_name(session, device, first_hints[hint].control, room),
                          first_hints[hint].action};
    }
    if (count > 0) draw_hint_card(painter, {}, {shown.data(), count});
}

}  // namespace rotofoot::screens
