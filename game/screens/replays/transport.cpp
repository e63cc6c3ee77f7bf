#include "game/screens/replays/transport.hpp"

#include <algorithm>
#include <cstdio>

#include "game/screens/menus/items.hpp"
#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using input::Button;

enum Key : std::uint8_t {
    play,
    rewind,
    forward,
    slower,
    faster,
    last_goal,
    next_goal,
    turn_left,
    turn_right,
    zoom_out,
    zoom_in,
    follow
};

struct TransportKey {
    Button key;
    Button pad;
    std::string_view pad_legend;
    std::string_view action;
};

constexpr std::array<TransportKey, 12> transport_keys{{
    {Button::space, Button::pad_a, "A", "play"},
    {Button::left, Button::pad_left, "←", "back"},
    {Button::right, Button::pad_right, "→", "on"},
    {Button::down, Button::pad_down, "↓", "slower"},
    {Button::up, Button::pad_up, "↑", "faster"},
    {Button::b, Button::pad_left_bumper, "LB", "◀ goal"},
    {Button::n, Button::pad_right_bumper, "RB", "goal ▶"},
    {Button::z, Button::pad_left_trigger, "LT", "◀ turn"},
    {Button::x, Button::pad_right_trigger, "RT", "turn ▶"},
    {Button::f, Button::none, "RS↓", "out"},
    {Button::r, Button::none, "RS↑", "in"},
    {Button::c, Button::pad_x, "X", "follow"},
}};

/// Left to right and top to bottom: time on the first row, the camera on the second.
constexpr std::array<Key, 12> key_order{play,      rewind,    forward,   slower,     faster,   follow,
                                        last_goal, next_goal, turn_left, turn_right, zoom_out, zoom_in};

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
    for (int place = 0; place < std::ssize(key_order); ++place) {
        if (key_box(screen, place).contains(tick.menu.pointer)) transport.hovered = key_order[place];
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

/// The usual key, or a spare one where that already does something on every screen, as on Dvorak.
Button key_for(const Session& session, Key key) {
    constexpr std::array spares{Button::v, Button::t, Button::g,     Button::e,     Button::y,
                                Button::u, Button::h, Button::i,     Button::o,     Button::j,
                                Button::k, Button::l, Button::minus, Button::equals};
    const auto taken = [&](Button button) { return controls::is_general(session.bindings, button); };
    if (!taken(transport_keys[key].key)) return transport_keys[key].key;
    auto displaced_before =
        std::ranges::count_if(std::span(transport_keys).first(key), taken, &TransportKey::key);
    for (const Button spare : spares) {
        if (!taken(spare) && displaced_before-- == 0) return spare;
    }
    return Button::none;
}

std::string_view key_legend(const Session& session, Key key) {
    const bool arrow = key >= rewind && key <= faster;
    return arrow || using_gamepad(session) ? transport_keys[key].pad_legend
                                           : legend_of(session.layout, key_for(session, key));
}

}  // namespace

PlaybackInput read_transport(Transport& transport, const Session& session, const Tick& tick) {
    const ui::Box screen = ui::screen_box(session.fonts.screen());
    follow_mouse(transport, screen, tick);
    const input::State& input = tick.input;
    const auto pressed = [&](Key key) {
        return input.pressed(key_for(session, key)) || input.pressed(transport_keys[key].pad) ||
               (tick.menu.click && transport.hovered == key);
    };
    const auto held = [&](Key key) {
        const bool by_mouse = transport.drag == Transport::Drag::button && transport.hovered == key;
        return pressed(key) || by_mouse || input.held(key_for(session, key)) ||
                       input.held(transport_keys[key].pad)
                   ? 1.0F
                   : 0.0F;
    };
    glm::vec2 push = read_move(input, session.bindings, {controls::Scheme::mouse}, 0);
    glm::vec2 twist{held(turn_right) - held(turn_left), held(zoom_out) - held(zoom_in)};
    for (const input::Pad& pad : input.pads) {
        push += input::outside_dead_zone(pad.left_stick, dead_zone(session));
        twist += input::outside_dead_zone(pad.right_stick, dead_zone(session));
    }
    const float pan_pixels = 420 * ui::layout_scale(session.fonts.screen()) * tick.seconds;
    PlaybackInput asked{
        .toggle = pressed(play) || input.pressed(Button::enter) ||
                  controls::pressed(input, session.bindings, controls::Control::pause),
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

    for (int place = 0; place < std::ssize(key_order); ++place) {
        const Key key = key_order[place];
        const ui::Box box = key_box(screen, place);
        if (transport.hovered == key) painter.panel(box, {.colour = ui::Colour::panel_light, .opacity = 1});
        painter.hint(key_legend(session, key),
                     key == play && playback.playing ? "pause" : transport_keys[key].action,
                     {box.x + 3, box.centre().y});
    }
}

}  // namespace rotofoot::screens
