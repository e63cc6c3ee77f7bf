#include "game/screens/replays/transport.hpp"

#include <algorithm>
#include <cstdio>

#include "game/screens/menus/items.hpp"
#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using controls::Control;
using input::Button;

struct TransportKey {
    Control control;
    std::string_view action;
    Button cross = Button::none;  ///< On the gamepad's d-pad, which cannot be rebound.
};

/// Left to right and top to bottom: time on the first row, the camera on the second.
constexpr std::array<TransportKey, 12> transport_keys{{
    {Control::play, "play"},
    {Control::rewind, "back", Button::pad_left},
    {Control::forward, "ahead", Button::pad_right},
    {Control::slower, "slower", Button::pad_down},
    {Control::faster, "faster", Button::pad_up},
    {Control::follow, "follow"},
    {Control::last_goal, "◀ goal"},
    {Control::next_goal, "goal ▶"},
    {Control::turn_left, "◀ turn"},
    {Control::turn_right, "turn ▶"},
    {Control::zoom_out, "zoom −"},
    {Control::zoom_in, "zoom +"},
}};

int place_in_bar(Control control) {
    return static_cast<int>(std::ranges::find(transport_keys, control, &TransportKey::control) -
                            transport_keys.begin());
}

ui::Box bar_box(ui::Box screen) {
    return {screen.centre().x - 314, screen.bottom() - 101, 628, 70};
}

ui::Box timeline_box(ui::Box screen) {
    const ui::Box bar = bar_box(screen);
    return {bar.x + 66, bar.y + 2, bar.width - 136, 20};
}

ui::Box key_box(ui::Box screen, int place) {
    const ui::Box bar = bar_box(screen);
    const auto [row, column] = std::div(place, 6);
    constexpr float first_width = 122;
    constexpr float width = 99;
    return {bar.x + 5 + (column == 0 ? 0 : first_width + width * static_cast<float>(column - 1)),
            bar.y + 22 + 23 * static_cast<float>(row), column == 0 ? first_width : width, 23};
}

void follow_mouse(Transport& transport, ui::Box screen, const Tick& tick) {
    using enum Transport::Drag;
    transport.hovered = -1;
    for (int place = 0; place < std::ssize(transport_keys); ++place) {
        if (key_box(screen, place).contains(tick.menu.pointer)) transport.hovered = place;
    }
    if (tick.menu.click) {
        const bool on_timeline = timeline_box(screen).inset(-6, 0).contains(tick.menu.pointer);
        transport.drag = on_timeline                                   ? timeline
                         : bar_box(screen).contains(tick.menu.pointer) ? button
                                                                       : picture;
    } else if (!tick.input.held(Button::mouse_left)) {
        transport.drag = none;
    }
}

/// Short enough for the bar.
std::string_view key_legend(const Session& session, const TransportKey& key) {
    using controls::Scheme;
    Button button = button_for(session.bindings,
                               using_gamepad(session) ? Scheme::replay_gamepad : Scheme::replay, key.control);
    if (button == Button::none) button = key.cross;
    switch (button) {
        case Button::none: return key.control == Control::zoom_in ? "RS↑" : "RS↓";
        case Button::left:
        case Button::pad_left: return "←";
        case Button::right:
        case Button::pad_right: return "→";
        case Button::up:
        case Button::pad_up: return "↑";
        case Button::down:
        case Button::pad_down: return "↓";
        default: return legend_of(session.layout, button).substr(is_on_pad(button) ? std::size("Pad") : 0);
    }
}

}  // namespace

PlaybackInput read_transport(Transport& transport, const Session& session, const Tick& tick) {
    const ui::Box screen = ui::screen_box(session.fonts.screen());
    follow_mouse(transport, screen, tick);
    const input::State& input = tick.input;
    using enum Control;
    const auto pressed = [&](Control control) {
        const int place = place_in_bar(control);
        return controls::pressed(input, session.bindings, control) ||
               input.pressed(transport_keys[place].cross) || (tick.menu.click && transport.hovered == place);
    };
    const auto held = [&](Control control) {
        const int place = place_in_bar(control);
        const bool by_mouse = transport.drag == Transport::Drag::button && transport.hovered == place;
        const bool down =
            controls::held(input, session.bindings, control) || input.held(transport_keys[place].cross);
        return down || by_mouse || pressed(control) ? 1.0F : 0.0F;
    };
    glm::vec2 push = read_move(input, session.bindings, {controls::Scheme::mouse}, 0);
    glm::vec2 twist{held(turn_right) - held(turn_left), held(zoom_out) - held(zoom_in)};
    for (const input::Pad& pad : input.pads) {
        push += input::outside_dead_zone(pad.left_stick, dead_zone(session));
        twist += input::outside_dead_zone(pad.right_stick, dead_zone(session));
    }
    const float pan_pixels = 420 * ui::layout_scale(session.fonts.screen()) * tick.seconds;
    PlaybackInput asked{
        .toggle = pressed(play) || controls::pressed(input, session.bindings, Control::pause),
        .follow = pressed(follow),
        .faster = static_cast<int>(pressed(faster)) - static_cast<int>(pressed(slower)),
        .goal = static_cast<int>(pressed(next_goal)) - static_cast<int>(pressed(last_goal)),
        .scrub = held(forward) - held(rewind),
        .turn = twist.x * 1.6F * tick.seconds,
        .zoom = static_cast<float>(input.wheel) / 5 - twist.y * 1.4F * tick.seconds,
        .pan = -push * pan_pixels,
    };
    if (transport.drag == Transport::Drag::picture && !tick.menu.click) asked.pan += input.pointer_motion;
    if (transport.drag == Transport::Drag::timeline) {
        const ui::Box line = timeline_box(screen);
        asked.seek = std::clamp((tick.menu.pointer.x - line.x) / line.width, 0.0F, 1.0F);
    }
    return asked;
}

void draw_transport(const ui::Painter& painter, const Transport& transport, const Session& session,
                    const Playback& playback, double duration, std::span<const double> goals) {
    const ui::Box screen = painter.screen();
    const ui::Box line = timeline_box(screen);
    const auto place_of = [&](double seconds) {
        return glm::vec2{line.x + line.width * static_cast<float>(seconds / std::max(duration, 0.01)),
                         line.centre().y};
    };
    painter.panel(bar_box(screen), {.opacity = 1});
    painter.bar(line.inset(0, 8), (place_of(playback.now).x - line.x) / line.width, ui::Colour::sky);
    for (const double goal : goals)
        painter.text("●", place_of(goal), {.colour = ui::Colour::gold, .align = ui::Align::centre});
    painter.fill(ui::centred_box(place_of(playback.now), 3, 14), ui::Colour::white);
    painter.text(minutes_and_seconds(static_cast<int>(playback.now)), {line.x - 10, line.centre().y},
                 {.align = ui::Align::right});
    std::array<char, 16> speed{};
    std::snprintf(speed.data(), speed.size(), "%g×", replay_speeds[playback.speed]);
    painter.text(speed.data(), {line.right() + 10, line.centre().y}, {.colour = ui::Colour::gold});

    for (int place = 0; place < std::ssize(transport_keys); ++place) {
        const TransportKey& key = transport_keys[place];
        const ui::Box box = key_box(screen, place);
        if (transport.hovered == place) painter.panel(box, {.colour = ui::Colour::panel_light, .opacity = 1});
        painter.hint(key_legend(session, key),
                     key.control == Control::play && playback.playing ? "pause" : key.action,
                     {box.x + 3, box.centre().y});
    }
}

}  // namespace rotofoot::screens
