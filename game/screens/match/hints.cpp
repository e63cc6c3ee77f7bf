#include "game/screens/match/hints.hpp"

#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using controls::Control;

struct Hint {
    Control control;
    std::string_view action;
};

/// Progress files store each one's place: add new ones at the end.
constexpr std::array<Hint, 5> hints{{{Control::up, "move"},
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

std::uint32_t controls_in_use(const controls::Controller& controller) {
    const auto down = [](const controls::Latch& latch) { return latch.held || latch.waiting; };
    const std::array<bool, hints.size()> used{controller.move != glm::vec2{}, down(controller.pass),
                                              down(controller.shoot), down(controller.slide),
                                              controller.sprint};
    std::uint32_t bits = 0;
    for (std::size_t hint = 0; hint < used.size(); ++hint) bits |= used[hint] ? 1U << hint : 0U;
    return bits;
}

void draw_hints(const ui::Painter& painter, const Session& session, controls::Device device) {
    const float row_height = painter.cap_height(ui::TextSize::small) + 12;
    glm::vec2 at{painter.screen().right() - 10, 5 + row_height / 2};
    int shown = 0;
    // Three at a time are enough to read while playing.
    for (std::size_t hint = 0; hint < hints.size() && shown < 3; ++hint) {
        if ((session.progress.hints_used >> hint & 1U) != 0) continue;
        KeyNames room;
        const std::string_view key = control_name(session, device, hints[hint].control, room);
        const float width = painter.hint_width(key, hints[hint].action);
        painter.panel({at.x - width - 3, at.y - row_height / 2, width + 8, row_height},
                      {.opacity = 1, .radius = 3});
        painter.hint(key, hints[hint].action, at, ui::Align::right);
        at.y += row_height + 2;
        ++shown;
    }
}

}  // namespace rotofoot::screens
