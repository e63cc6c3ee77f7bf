#include <algorithm>
#include <glm/geometric.hpp>

#include "game/screens/match/hints.hpp"
#include "game/screens/match/pitch_screen.hpp"
#include "game/screens/practice/ground.hpp"
#include "game/screens/practice/lessons.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace {

constexpr float praise_seconds = 0.9F;
/// Nobody should have to fetch the ball in a lesson.
constexpr float seconds_until_ball_returns = 1.6F;

class Practice : public PitchScreen {
public:
    explicit Practice(Session& session) : PitchScreen(session, practice_plan(session, 2), "Practice") {
        play::place_with_ball(live().match, 0, shooting_spot() - glm::vec2{6, 0});
        cut(session);
    }

    void close(Session& session) override {
        PitchScreen::close(session);
        if (lesson_ > 0) store_progress(session);
    }

private:
    Next play(Session& session, const Tick& tick) override {
        const replay::Snapshot before = live().latest;
        run_match(session, tick);
        const controls::Controller& controller = live().people[0].controller;
        session.progress.hints_used |= controls_in_use(controller, live().latest);
        if (effort_.done < 1) {
            judge(effort_, lessons[lesson_].skill,
                  {before, live().latest, live().events, controller, tick.seconds});
            if (effort_.done >= 1) cue(tick.cues, sound::Effect::prompt_done);
            keep_ball_where_needed(tick.seconds);
            return {};
        }
        praised_for_ += tick.seconds;
        if (praised_for_ < praise_seconds) return {};
        if (lesson_ + 1 == lessons.size()) return restart(open_challenge(session));
        ++lesson_;
        effort_ = {};
        praised_for_ = 0;
        lessons[lesson_].with_ball ? keep_ball_where_needed(seconds_until_ball_returns) : bring_opponent();
        return {};
    }

    [[nodiscard]] glm::vec2 shooting_spot() const { return {pitch().half_length - 17, 0}; }

    void keep_ball_where_needed(float seconds) {
        const replay::Snapshot& now = live().latest;
        const bool has_ball = now.ball.owner >= 0 && now.ball.owner == now.seats[0].player;
        const bool opponent_has_it = now.ball.owner >= 0 && now.players[now.ball.owner].team == 1;
        misplaced_for_ =
            (lessons[lesson_].with_ball ? has_ball : opponent_has_it) ? 0 : misplaced_for_ + seconds;
        if (misplaced_for_ < seconds_until_ball_returns) return;
        misplaced_for_ = 0;
        if (lessons[lesson_].with_ball) return play::place_with_ball(live().match, 0, shooting_spot());
        bring_opponent();
    }

    void bring_opponent() {
        const replay::Snapshot& now = live().latest;
        const glm::vec2 player = now.players[std::max<int>(now.seats[0].player, 0)].position;
        const glm::vec2 away{player.x > 0 ? -1 : 1, 0};
        play::place_opponent(live().match, player + away * 10.0F, -away);
    }

    ScreenPtr open_menu(Session& session) override { return open_practice_menu(session, *this); }

    void draw_prompts(const Session& session, const ui::Painter& painter) const override {
        const Lesson& lesson = lessons[lesson_];
        const controls::Device device = live().people[0].controller.device;
        const bool mouse = device.scheme == controls::Scheme::mouse;
        const bool keys_alone = device.scheme == controls::Scheme::keyboard;
        KeyNames room;
        const std::string_view key =
            lesson.control || keys_alone
                ? control_name(session, device, lesson.control.value_or(controls::Control::up), room)
            : mouse ? "Mouse"
                    : "Right stick";
        const std::string_view prompt =
            mouse || lesson.prompt_without_mouse.empty() ? lesson.prompt : lesson.prompt_without_mouse;
        const bool done = effort_.done >= 1;

        const float width = std::min(painter.key_cap_width(key) + 8 + painter.text_width(prompt), 600.0F);
        const ui::Box card =
            ui::centred_box({painter.screen().centre().x, 30}, std::max(width, 300.0F) + 24, 44);
        painter.panel(card,
                      {.colour = done ? ui::Colour::forest : ui::Colour::ink, .opacity = 1, .radius = 6});
        const glm::vec2 start{card.centre().x - width / 2, card.y + 17};
        const float used = painter.key_cap(key, start) + 8;
        painter.text(prompt, start + glm::vec2{used, 0}, {.max_width = width - used + 1});

        const float step = (card.width - 20) / lessons.size();
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            const float share = i < lesson_ ? 1 : i == lesson_ ? std::min(effort_.done, 1.0F) : 0;
            painter.bar({card.x + 12 + step * static_cast<float>(i), card.bottom() - 10, step - 4, 4}, share,
                        ui::Colour::green, i == lesson_ ? ui::Colour::silver : ui::Colour::panel_light);
        }
    }

    std::size_t lesson_ = 0;
    Effort effort_;
    float praised_for_ = 0;
    float misplaced_for_ = 0;
};

}  // namespace

ScreenPtr open_practice(Session& session) {
    return std::make_unique<Practice>(session);
}

}  // namespace rotofoot::screens
