#include <algorithm>
#include <glm/common.hpp>

#include "game/data/replay_library.hpp"
#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/hints.hpp"
#include "game/screens/replays/transport.hpp"
#include "game/screens/replays/viewers.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"
#include "game/view/hud.hpp"

namespace rotofoot::screens {
namespace {

/// Left alone for this long, the bar gets out of the way.
constexpr float bar_seconds = 3;

void draw_other_keys(const ui::Painter& painter, const Session& session) {
    const controls::Device device{using_gamepad(session) ? controls::Scheme::gamepad
                                                         : controls::Scheme::mouse};
    KeyNames room;
    const std::array<KeyHint, 2> hints{{{control_name(session, device, controls::Control::up, room), "pan"},
                                        {button_legend(session, controls::Control::menu, device), "leave"}}};
    draw_hint_card(painter, {}, hints);
}

class ReplayViewer : public Screen {
public:
    ReplayViewer(Session& session, replay::Recording recording)
        : recording_(std::move(recording)),
          goals_(goal_times(recording_)),
          broadcast_(start_broadcast(session, recording_.fixture, snapshot_at(recording_, 0))) {}

    Next update(Session& session, const Tick& tick) override {
        if (tick.menu.back || pressed(tick.input, session.bindings, controls::Control::menu))
            return fading(pop());
        const PlaybackInput asked = read_transport(transport_, session, tick);
        if (tick.input.interrupted) playback_.playing = false;
        magnifying_ = held(tick.input, session.bindings, controls::Control::magnifier);
        const bool steering =
            asked.scrub != 0 || asked.turn != 0 || asked.zoom != 0 || asked.pan != glm::vec2{};
        untouched_seconds_ = tick.input.touched || steering ? 0 : untouched_seconds_ + tick.seconds;

        const double before = playback_.now;
        const bool jumped = steer_time(playback_, asked, duration(recording_), goals_, tick.seconds);
        if (jumped) {
            broadcast_ = start_broadcast(session, recording_.fixture, snapshot_at(recording_, playback_.now));
        } else if (playback_.now != before) {
            sound::Cues unheard;
            const bool audible = asked.scrub == 0 && replay_speeds[playback_.speed] <= 2;
            if (playback_.now < before) broadcast_.effects = {.seconds = broadcast_.effects.seconds};
            show_next(broadcast_, session, snapshot_at(recording_, playback_.now),
                      events_between(recording_, before, playback_.now),
                      static_cast<float>(std::abs(playback_.now - before)), audible ? tick.cues : unheard);
        }
        steer_camera(playback_, asked, framing_of(session, broadcast_), following());
        return {};
    }

    Drawn draw(Session& session, gfx::Surface frame) override {
        view::Scene scene = scene_of(session, broadcast_);
        scene.camera = camera_of(playback_, following());
        scene.markers = false;
        const ui::Painter painter = draw_pitch(session, scene, frame);
        view::draw_scoreboard(painter, recording_.fixture, scene.snapshot);
        view::draw_banner(painter, scene);
        if (magnifying_) view::draw_magnifier(painter, scene, -1);
        const float bar_opacity = std::min((bar_seconds - untouched_seconds_) * 4, 1.0F);
        if (bar_opacity > 0 && !magnifying_) {
            draw_transport(painter.faded(bar_opacity), transport_, session, playback_, duration(recording_),
                           goals_);
            draw_other_keys(painter.faded(bar_opacity), session);
        }
        return drawn_from(scene);
    }

    [[nodiscard]] std::string_view title() const override { return "Replay"; }
    [[nodiscard]] Activity activity() const override {
        return playback_.playing || untouched_seconds_ < bar_seconds ? Activity::browsing : Activity::still;
    }

private:
    /// The closer the view, the nearer it must keep to the ball.
    [[nodiscard]] view::Camera following() const {
        const glm::vec2 ball{broadcast_.moment.ball.position};
        return {glm::mix(ball, broadcast_.follower.camera.centre, std::min(1 / playback_.zoom, 1.0F))};
    }

    replay::Recording recording_;
    std::vector<double> goals_;
    Broadcast broadcast_;
    Playback playback_;
    Transport transport_;
    float untouched_seconds_ = 0;
    bool magnifying_ = false;
};

}  // namespace

ScreenPtr open_replay_viewer(Session& session, replay::Recording recording) {
    return std::make_unique<ReplayViewer>(session, std::move(recording));
}

ScreenPtr open_replay(Session& session, const std::filesystem::path& file) {
    return open_replay_viewer(session, data::load_replay(file));
}

}  // namespace rotofoot::screens
