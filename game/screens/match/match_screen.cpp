#include <algorithm>

#include "game/data/replay_library.hpp"
#include "game/screens/match/hints.hpp"
#include "game/screens/match/pitch_screen.hpp"
#include "game/screens/match/report.hpp"
#include "game/screens/match/result_card.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/menus/simple_menu.hpp"
#include "game/screens/replays/viewers.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

// Seconds for which a moment is left to sink in before a screen covers it.
constexpr float celebration_seconds = 2.2F;
constexpr float half_time_seconds = 1.2F;
constexpr float full_time_seconds = 2.8F;

/// A match left at once must not push a real one out of the recent replays.
constexpr double shortest_kept_match = 3;

class MatchScreen : public PitchScreen {
public:
    MatchScreen(Session& session, MatchPlan plan)
        : PitchScreen(session, plan, "Match"),
          plan_(std::move(plan)),
          hints_at_start_(session.progress.hints_used) {
        live().recorder.emplace(plan_.fixture);
    }

    void close(Session& session) override {
        PitchScreen::close(session);
        keep_replay(session);
        if (session.progress.hints_used != hints_at_start_) store_progress(session);
    }

private:
    Next play(Session& session, const Tick& tick) override {
        if (resuming_) {
            play::skip_wait(live().match);
            // However short this frame is, it must hold the tick that ends the wait.
            live().tick_share = 1;
        }
        run_match(session, tick);
        if (std::exchange(resuming_, false)) cut(session);
        session.progress.hints_used |= controls_in_use(live().people[0].controller, live().latest);
        if (play::finished(live().match) && !std::exchange(result_recorded_, true) && plan_.record_result) {
            plan_.record_result(session, live().match);
        }
        return break_in_play(session);
    }

    Next break_in_play(Session& session) {
        const replay::Snapshot& now = live().latest;
        const auto lasted = [&](sim::Phase phase, float seconds) {
            return now.phase == phase && now.phase_seconds >= seconds;
        };
        if (lasted(sim::Phase::goal, celebration_seconds) && now.period != sim::Period::shoot_out) {
            resuming_ = true;
            const replay::Recording& recording = live().recorder->recording();
            return fading(
                cover_with(open_goal_replay(session, recording, duration(recording) - now.phase_seconds)));
        }
        if (lasted(sim::Phase::half_time, half_time_seconds)) {
            resuming_ = true;
            return cover_with(open_result_card(*this, interval_card()));
        }
        if (lasted(sim::Phase::full_time, full_time_seconds)) {
            keep_replay(session);
            return cover_with(open_result_card(*this, full_time_card(session)));
        }
        return {};
    }

    ResultCard card(const std::string& title, const std::string& heading) {
        return {title, [this, heading](const ui::Painter& page) {
                    draw_report(page, heading, plan_.fixture, live().latest, play::statistics(live().match));
                }};
    }

    ResultCard interval_card() {
        // By the period that has just ended.
        constexpr std::array next_up{"Second half", "Golden goal", "Penalties"};
        const sim::Period ended = live().latest.period;
        const char* title = ended == sim::Period::first_half ? "Half-time" : "All square";
        ResultCard interval = card(title, title);
        interval.leave = [] { return fading(pop()); };
        interval.buttons = {button(next_up.at(static_cast<int>(ended)), interval.leave)};
        interval.patience = 10;
        return interval;
    }

    ResultCard full_time_card(Session& session) {
        const auto winner = play::winner(live().match);
        ResultCard result = card("Full time", winner ? plan_.fixture.sides[*winner].name + " win" : "A draw");
        result.leave = [this, &session] { return restart(plan_.afterwards(session)); };
        const auto rematch = [this, &session] {
            MatchPlan again = plan_;
            again.setup.seed = next_seed(session);
            again.people = live().people;
            return restart(open_match(session, std::move(again)));
        };
        const auto watch = [this, &session] {
            return fading(push(open_replay_viewer(session, live().recorder->recording())));
        };
        result.buttons = {button("Rematch", rematch), button("Watch the replay", watch),
                          button("Main menu", result.leave)};
        if (plan_.record_result) result.buttons = {button("Continue", result.leave), result.buttons[1]};
        return result;
    }

    ScreenPtr open_menu(Session& session) override {
        const auto leave = [this, &session] { return restart(plan_.afterwards(session)); };
        const auto ask = [this, leave] {
            return push(open_question(this, "Leave this match?", "Stay", "Leave", leave));
        };
        return open_simple_menu(
            this, "Match menu",
            {button("Resume", pop), button("Settings", [&] { return push(open_settings(session)); }),
             button("Leave the match", ask,
                    plan_.record_result && !result_recorded_ ? "The tie can be played again later" : "")});
    }

    void draw_prompts(const Session& session, const ui::Painter& painter) const override {
        for (int seat = 0; seat < std::ssize(live().people); ++seat) {
            if (draw_set_piece_hint(painter, session, live().people[seat].controller.device, live().latest,
                                    seat))
                return;
        }
        if (live().latest.period != sim::Period::shoot_out && live().latest.phase < sim::Phase::goal)
            draw_unused_controls(painter, session, live().people[0].controller.device);
    }

    void keep_replay(Session& session) {
        const replay::Recording& recording = live().recorder->recording();
        if (!session.places || duration(recording) < shortest_kept_match || std::exchange(replay_kept_, true))
            return;
        attempt(session, [&] { data::add_recent_replay(session.places->replays, recording); });
    }

    MatchPlan plan_;
    std::uint32_t hints_at_start_;
    bool resuming_ = false;  // From a goal replay or an interval.
    bool result_recorded_ = false;
    bool replay_kept_ = false;
};

}  // namespace

ScreenPtr open_match(Session& session, MatchPlan plan) {
    return std::make_unique<MatchScreen>(session, std::move(plan));
}

}  // namespace rotofoot::screens
