#include <cmath>
#include <glm/geometric.hpp>

#include "game/screens/match/pitch_screen.hpp"
#include "game/screens/match/result_card.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/practice/ground.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace {

constexpr float countdown_seconds = 3;
constexpr float challenge_seconds = 45;
constexpr float seconds_after_shot = 1.5F;
constexpr float seconds_after_goal = 0.8F;

/// Metres from the middle of the goal line, in the same order for everyone.
constexpr std::array<glm::vec2, 8> spots{
    {{-13, 0}, {-12, -7}, {-16, 5}, {-9, 9}, {-19, -2}, {-14, -10}, {-11, 4}, {-18, 8}}};

int whole_seconds(float seconds) {
    return static_cast<int>(std::ceil(seconds));
}

/// Goals count the metres they were struck from, so walking the ball in earns little.
class Challenge : public PitchScreen {
public:
    explicit Challenge(Session& session)
        : PitchScreen(session, practice_plan(session, 1), "Shooting challenge") {
        serve();
        cut(session);
    }

private:
    Next play(Session& session, const Tick& tick) override {
        const int shown = whole_seconds(clock_);
        clock_ -= tick.seconds;
        const bool starting = clock_ > challenge_seconds;
        if (whole_seconds(clock_) != shown && (starting || clock_ < 5))
            cue(tick.cues, sound::Effect::countdown);
        if (starting) return {};
        if (shown > whole_seconds(challenge_seconds)) cue(tick.cues, sound::Effect::whistle);

        run_match(session, tick);
        for (const sim::Event& event : live().events) count(event);
        if (until_next_ball_) *until_next_ball_ -= tick.seconds;
        if (until_next_ball_.value_or(1) <= 0) serve();
        // A shot struck in time still counts.
        return clock_ <= 0 && !until_next_ball_ ? finish(session, tick.cues) : Next{};
    }

    void count(const sim::Event& event) {
        using enum sim::EventKind;
        const bool struck =
            event.kind == shot || event.kind == lob || event.kind == pass || event.kind == header;
        if (event.team == 0 && (struck || event.kind == touch)) struck_from_ = event.position;
        if (!until_next_ball_ && (struck || event.kind == catch_ball)) until_next_ball_ = seconds_after_shot;
        if (event.kind != goal && event.kind != own_goal) return;
        last_points_ = std::max(static_cast<int>(std::lround(glm::distance(struck_from_, goal_mouth()))), 1);
        score_ += last_points_;
        ++goals_;
        until_next_ball_ = seconds_after_goal;
    }

    [[nodiscard]] glm::vec2 goal_mouth() const { return {pitch().half_length, 0}; }

    void serve() {
        struck_from_ = goal_mouth() + spots[balls_++ % spots.size()];
        play::place_with_ball(live().match, 0, struck_from_);
        until_next_ball_.reset();
        last_points_ = 0;
    }

    Next finish(Session& session, sound::Cues& cues) {
        const int best = session.progress.best_challenge;
        cue(cues, score_ > best ? sound::Effect::fanfare : sound::Effect::whistle_full_time);
        if (score_ > best) {
            session.progress.best_challenge = score_;
            store_progress(session);
        }
        const std::string verdict =
            std::to_string(goals_) + (goals_ == 1 ? " goal. " : " goals. ") +
            (score_ > best ? "A new best!" : "Your best is " + std::to_string(best) + ".");
        const auto draw = [score = score_, verdict](const ui::Painter& page) {
            page.panel({150, 96, 340, 160}, {.opacity = 1, .radius = 6});
            draw_heading(page, "Time!", 122);
            page.text(std::to_string(score), {320, 175},
                      {.size = ui::TextSize::banner, .align = ui::Align::centre});
            page.text_in(verdict, {160, 216, 320, 24},
                         {.colour = ui::Colour::mist, .align = ui::Align::centre});
        };
        const auto leave = [&] { return restart(open_main_menu(session)); };
        return cover_with(open_result_card(
            *this, {"Time!",
                    draw,
                    {button("Again", [&] { return restart(open_challenge(session)); }),
                     button("Play a match", [&] { return restart(open_quick_match(session)); }),
                     button("Main menu", leave)},
                    leave}));
    }

    ScreenPtr open_menu(Session& session) override { return open_practice_menu(session, *this); }

    void draw_prompts(const Session& session, const ui::Painter& painter) const override {
        const float middle = painter.screen().centre().x;
        const float left = std::clamp(clock_, 0.0F, challenge_seconds);
        const ui::TextStyle label{
            .size = ui::TextSize::small, .colour = ui::Colour::silver, .align = ui::Align::centre};
        painter.panel(ui::centred_box({middle, 29}, 250, 46), {.opacity = 1, .radius = 6});
        float x = middle - 80;
        for (const auto& [name, value] : {std::pair{"POINTS", score_},
                                          {"TIME", whole_seconds(left)},
                                          {"BEST", session.progress.best_challenge}}) {
            painter.text(name, {x, 17}, label);
            painter.text(std::to_string(value), {x, 37},
                         {.size = ui::TextSize::heading,
                          .colour = x == middle ? ui::Colour::gold : ui::Colour::white,
                          .align = ui::Align::centre});
            x += 80;
        }
        const ui::TextStyle shout{.size = ui::TextSize::banner,
                                  .align = ui::Align::centre,
                                  .edge = ui::Edge::outline,
                                  .gilded = true};
        if (last_points_ > 0) painter.text("+" + std::to_string(last_points_), {middle, 96}, shout);
        if (clock_ <= challenge_seconds) return;
        painter.text(std::to_string(whole_seconds(clock_ - challenge_seconds)), {middle, 96}, shout);
        painter.text("A goal scores a point for every metre", {middle, painter.screen().bottom() - 70},
                     {.size = ui::TextSize::heading,
                      .align = ui::Align::centre,
                      .edge = ui::Edge::outline,
                      .max_width = 600});
    }

    float clock_ = challenge_seconds + countdown_seconds;
    std::optional<float> until_next_ball_;
    glm::vec2 struck_from_{};
    std::size_t balls_ = 0;
    int goals_ = 0;
    int score_ = 0;
    int last_points_ = 0;
};

}  // namespace

ScreenPtr open_challenge(Session& session) {
    return std::make_unique<Challenge>(session);
}

}  // namespace rotofoot::screens
