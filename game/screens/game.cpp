#include "game/screens/game.hpp"

#include <algorithm>

#include "engine/gfx/convert.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "game/data/replay_library.hpp"
#include "game/screens/routes.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using controls::Control;
using input::Button;

constexpr float longest_frame = 0.1F;
constexpr float fade_in_seconds = 0.25F;

bool take_alt_enter(input::State& input) {
    if (!input.pressed(Button::enter) || !(input.held(Button::left_alt) || input.held(Button::right_alt)))
        return false;
    input.desk.consume(Button::enter);
    return true;
}

void handle_general_keys(Game& game, input::State& input) {
    Session& session = game.session;
    data::Settings& settings = session.settings;
    const auto take = [&](Control control) {
        const bool pressed = controls::pressed(input, session.bindings, control);
        if (pressed) input.desk.consume(button_for(session.bindings, controls::Scheme::general, control));
        return pressed;
    };
    // Comparing the qualities and silencing a match are for the moment, so they move the baseline too.
    if (take(Control::quality)) {
        const bool filtered = settings.quality == gfx::Quality::filtered;
        session.baseline.quality = settings.quality =
            filtered ? gfx::Quality::nearest : gfx::Quality::filtered;
    }
    if (take(Control::mute)) session.baseline.mute = settings.mute = !settings.mute;
    if (take(Control::fullscreen) || take_alt_enter(input)) settings.fullscreen = !settings.fullscreen;
    if (take(Control::frame_times)) game.frame_times.shown = !game.frame_times.shown;
    if (take(Control::screenshot)) game.screenshot_wanted = true;
}

void close_screens(Game& game) {
    for (; !game.screens.empty(); game.screens.pop_back()) game.screens.back()->close(game.session);
}

void go(Game& game, Next next) {
    using enum Next::Move;
    if (next.move == quit) return screens::quit(game);
    if (next.move == restart) close_screens(game);
    if (next.move == pop || next.move == replace) {
        game.screens.back()->close(game.session);
        game.screens.pop_back();
    }
    if (next.move == pop && game.screens.empty()) next = screens::restart(open_main_menu(game.session));
    if (next.screen) game.screens.push_back(std::move(next.screen));
    if (next.fade) game.darkness = 1;
}

/// The lab shows dropped pictures itself. Elsewhere a drop opens it, or the replay viewer, over the screen.
ScreenPtr open_dropped_file(Game& game, const std::string& name) {
    ScreenPtr opened;
    if (name.empty() || game.screens.back()->takes_dropped_files()) return opened;
    const std::filesystem::path file = platform::from_utf8(name);
    const auto open = file.extension() == data::replay_extension ? open_replay : open_lab;
    attempt(game.session, [&] { opened = open(game.session, file); });
    return opened;
}

void save_screenshot(Game& game, const gfx::Palette& palette) {
    Session& session = game.session;
    if (!session.places) return report(session, "There is no folder to save a screenshot in");
    attempt(session, [&] {
        const auto png = platform::encode_png(gfx::to_image(game.frame, palette));
        const auto file = platform::save_fresh_file(session.places->screenshots, "rotofoot", ".png", png);
        notify(session, "Saved " + platform::to_utf8(file));
    });
}

}  // namespace

void advance(Game& game, input::State& input, float seconds, sound::Cues& cues) {
    if (input.quit) return quit(game);
    Session& session = game.session;
    seconds = std::min(seconds, longest_frame);
    session.rumble = {};
    session.notice.seconds_left = std::max(session.notice.seconds_left - seconds, 0.0F);
    game.darkness = std::max(game.darkness - seconds / fade_in_seconds, 0.0F);
    controls::note_latest_device(session.latest, input, session.bindings, dead_zone(session));

    std::erase_if(session.sides, [&](const SideChoice& side) {
        const bool unplugged =
            side.device.scheme == controls::Scheme::gamepad && !input.pads[side.device.pad].connected;
        return unplugged && !session.match_under_way;
    });

    if (game.screens.back()->activity() != Activity::listening) handle_general_keys(game, input);
    ScreenPtr dropped = open_dropped_file(game, input.dropped_file);
    if (dropped) interrupt(input);
    const ui::MenuInput menu = ui::read_menu_input(input, ui::layout_scale(session.fonts.screen()));
    go(game, game.screens.back()->update(session, {input, menu, seconds, cues}));
    if (dropped) go(game, fading(push(std::move(dropped))));
    if (session.fonts.screen() != session.settings.resolution) {
        session.fonts = ui::Fonts(session.assets, session.settings.resolution);
    }
}

gfx::Palette draw(Game& game) {
    Session& session = game.session;
    if (game.frame.size() != session.fonts.screen()) game.frame = gfx::Framebuffer(session.fonts.screen());
    const Drawn drawn = game.screens.back()->draw(session, game.frame);
    const ui::Painter painter({game.frame, drawn.colours, session.settings.quality}, session.fonts);
    draw_status(painter, session);
    if (game.frame_times.shown) draw_frame_times(painter, game.frame_times);
    // Before the notice, which would only say where the last screenshot went.
    if (std::exchange(game.screenshot_wanted, false)) save_screenshot(game, drawn.shown);
    draw_notice(painter, session.notice);
    return game.darkness > 0 ? gfx::faded(drawn.shown, {}, game.darkness) : drawn.shown;
}

bool is_animated(const Game& game) {
    return game.screens.back()->activity() != Activity::still || game.darkness > 0 ||
           game.session.notice.seconds_left > 0;
}

void quit(Game& game) {
    close_screens(game);
    store_settings(game.session);
}

}  // namespace rotofoot::screens
