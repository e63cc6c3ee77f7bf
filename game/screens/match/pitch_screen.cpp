#include "game/screens/match/pitch_screen.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "game/screens/match/hints.hpp"
#include "game/screens/session.hpp"
#include "game/view/hud.hpp"

namespace rotofoot::screens {

using controls::Control;

PitchScreen::PitchScreen(Session& session, const MatchPlan& plan, std::string_view title)
    : title_(title),
      live_(start_live_match(plan, session.settings.automatic_switching)),
      broadcast_(start_broadcast(session, plan.fixture, live_.latest)) {
    release_people(live_);
}

bool PitchScreen::lost_a_gamepad(const input::State& input) const {
    return std::ranges::any_of(live_.people, [&](const Person& person) {
        const controls::Device device = person.controller.device;
        if (device.scheme != controls::Scheme::gamepad) return false;
        // One that went while another screen was on top is noticed now.
        return device.pad == input.unplugged_pad ||
               (connected_[device.pad] && !input.pads[device.pad].connected);
    });
}

Next PitchScreen::cover_with(ScreenPtr screen) {
    release_people(live_);
    covered_ = true;
    paused_ = magnifying_ = false;
    return push(std::move(screen));
}

void PitchScreen::cut(const Session& session) {
    live_.earlier = live_.latest = broadcast_.moment = play::snapshot(live_.match);
    broadcast_.follower = view::start_following(framing_of(session, broadcast_), live_.latest);
}

Next PitchScreen::update(Session& session, const Tick& tick) {
    session.match_under_way = true;
    const bool unplugged = lost_a_gamepad(tick.input);
    std::ranges::transform(tick.input.pads, connected_.begin(), &input::Pad::connected);
    pointer_ = tick.input.pointer;
    covered_ = false;
    magnifying_ = held(tick.input, session.bindings, Control::magnifier);
    if (pressed(tick.input, session.bindings, Control::menu)) return cover_with(open_menu(session));

    if (unplugged) notify(session, "A gamepad was unplugged");
    const bool toggled = pressed(tick.input, session.bindings, Control::pause);
    if (tick.input.interrupted || unplugged || (toggled && !paused_)) {
        release_people(live_);
        paused_ = true;
        return {};
    }
    if (!paused_) return play(session, tick);
    paused_ = !toggled && !tick.menu.click && !tick.menu.confirm;
    return {};
}

void PitchScreen::run_match(Session& session, const Tick& tick) {
    const view::Framing framing = framing_of(session, broadcast_);
    const view::Camera camera = broadcast_.follower.camera;
    read_people(live_, session, tick.input, framing.pixels_per_metre() * camera.zoom);
    run_for(live_, tick.seconds, to_pitch(framing, camera, pointer_));
    show_next(broadcast_, session, shown_moment(live_), live_.events, tick.seconds, tick.cues);
    feel_events(live_, session);
}

Drawn PitchScreen::draw(Session& session, gfx::Surface frame) {
    const view::Scene scene = scene_of(session, broadcast_);
    const ui::Painter painter = draw_pitch(session, scene, frame);
    if (covered_) return drawn_from(scene);

    draw_hud(painter, scene);
    if (paused_) {
        draw_pause_label(painter, session);
    } else {
        draw_prompts(session, painter);
    }
    if (magnifying_) draw_magnifier(painter, scene, scene.snapshot.seats[0].player);
    for (int seat = 0; seat < std::ssize(live_.people) && !paused_; ++seat) {
        if (!aims_with_pointer(live_.people[seat].controller)) continue;
        // Over the letterbox bars the cursor waits at the edge, so that it is never lost.
        view::draw_cursor(painter, scene.snapshot, seat,
                          glm::clamp(pointer_, glm::vec2{}, glm::vec2(frame.width, frame.height)));
    }
    return drawn_from(scene);
}

void PitchScreen::close(Session& session) {
    session.match_under_way = false;
}

}  // namespace rotofoot::screens
