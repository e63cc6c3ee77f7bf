#include <algorithm>
#include <cmath>

#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/hints.hpp"
#include "game/screens/replays/viewers.hpp"
#include "game/screens/session.hpp"
#include "game/view/hud.hpp"

namespace rotofoot::screens {
namespace {

constexpr double build_up_seconds = 2.6;
constexpr double aftermath_seconds = 0.65;
constexpr float bar_height = 28;
/// The click that scored must not also skip.
constexpr float deaf_before_skip = 0.3F;

/// Close to real speed for the build-up, and slowest as the ball crosses the line.
float speed_at(double seconds_from_goal) {
    return static_cast<float>(0.9 - 0.58 * std::exp(-seconds_from_goal * seconds_from_goal / 0.8));
}

class GoalReplay : public Screen {
public:
    GoalReplay(Session& session, const replay::Recording& recording, double goal)
        : recording_(recording),
          goal_(goal),
          now_(std::max(goal - build_up_seconds, 0.0)),
          broadcast_(start_broadcast(session, recording.fixture, snapshot_at(recording, now_))) {}

    Next update(Session& session, const Tick& tick) override {
        const auto pressed = [&](controls::Control control) {
            return controls::pressed(tick.input, session.bindings, control);
        };
        const bool skip = tick.menu.click || tick.menu.confirm || tick.menu.back ||
                          pressed(controls::Control::shoot) || pressed(controls::Control::pass) ||
                          pressed(controls::Control::menu);
        const bool was_paused = paused_;
        paused_ = tick.input.interrupted || (!skip && paused_ != pressed(controls::Control::pause));
        magnifying_ = held(tick.input, session.bindings, controls::Control::magnifier);
        if (paused_ || was_paused) return {};

        age_ += tick.seconds;
        const float step = tick.seconds * speed_at(now_ - goal_);
        const double before = std::exchange(now_, now_ + step);
        show_next(broadcast_, session, snapshot_at(recording_, now_),
                  events_between(recording_, before, now_), step, tick.cues);
        return now_ >= goal_ + aftermath_seconds || (skip && age_ > deaf_before_skip) ? fading(pop())
                                                                                      : Next{};
    }

    Drawn draw(Session& session, gfx::Surface frame) override {
        view::Scene scene = scene_of(session, broadcast_);
        const double progress =
            1 - (goal_ + aftermath_seconds - now_) / (build_up_seconds + aftermath_seconds);
        scene.camera = view::replay_camera(scene.stage.framing, scene.snapshot, static_cast<float>(progress));
        scene.markers = false;
        const ui::Painter painter({frame, scene.stage.colours, session.settings.quality}, session.fonts);
        const int under_bar = std::max(painter.pixels(bar_height - bar_still_hidden()) - 1, 0);
        draw_scene(painter.canvas(), scene, {0, under_bar, frame.width, frame.height - 2 * under_bar});
        draw_cinema_bars(painter, session);
        if (paused_) draw_pause_label(painter, session);
        if (magnifying_) view::draw_magnifier(painter, scene, -1);
        return drawn_from(scene);
    }

    [[nodiscard]] std::string_view title() const override { return paused_ ? "Paused" : "Goal replay"; }
    [[nodiscard]] Activity activity() const override {
        return paused_ ? Activity::still : Activity::browsing;
    }

private:
    [[nodiscard]] float bar_still_hidden() const { return bar_height * std::exp(-10 * age_); }

    void draw_cinema_bars(const ui::Painter& painter, const Session& session) const {
        const ui::Box screen = painter.screen();
        const float hidden = bar_still_hidden();
        painter.fill({0, -hidden, screen.width, bar_height}, ui::Colour::ink);
        painter.fill({0, screen.bottom() - bar_height + hidden, screen.width, bar_height + 1},
                     ui::Colour::ink);
        painter.text("●", {10, bar_height / 2 - hidden}, {.colour = ui::Colour::red});
        painter.text("REPLAY", {28, bar_height / 2 - hidden},
                     {.size = ui::TextSize::heading, .gilded = true});
        painter.hint(button_legend(session, controls::Control::shoot), "skip",
                     {screen.right() - 8, screen.bottom() - bar_height / 2 + hidden}, ui::Align::right);
    }

    const replay::Recording& recording_;
    double goal_;
    double now_;
    Broadcast broadcast_;
    float age_ = 0;
    bool paused_ = false;
    bool magnifying_ = false;
};

}  // namespace

ScreenPtr open_goal_replay(Session& session, const replay::Recording& recording, double goal_seconds) {
    return std::make_unique<GoalReplay>(session, recording, goal_seconds);
}

}  // namespace rotofoot::screens
