#include "game/screens/cup/ties.hpp"

#include <utility>

#include "game/play/match.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

data::CupResult result_of(const play::Match& match) {
    const replay::Snapshot end = play::snapshot(match);
    return {end.score, penalties_scored(end.shoot_out)};
}

void play_computer_tie(data::Cup& cup) {
    play::Match match = play::start_match(tie_setup(cup, *next_tie(cup)));
    play::play_to_end(match);
    record_result(cup, result_of(match));
}

/// Plays the other ties of the round around the person's, and the rest of the cup if they lost.
data::Cup after_own_tie(data::Cup cup, int own_tie, const data::CupResult& result) {
    while (next_tie(cup) != own_tie) play_computer_tie(cup);
    record_result(cup, result);
    const auto round_is_over = [&] { return cup.results.size() == 4 || cup.results.size() == 6; };
    while (next_tie(cup) && (is_knocked_out(cup, cup.own_team) || !round_is_over())) play_computer_tie(cup);
    return cup;
}

ScreenPtr open_cup_or_trophy(Session& session) {
    const data::Cup& cup = *session.cup;
    return champion(cup) == cup.own_team ? open_trophy(cup) : open_cup(session);
}

}  // namespace

std::optional<int> own_next_tie(const data::Cup& cup) {
    for (int tie = static_cast<int>(cup.results.size()); tie < data::cup_ties; ++tie) {
        if (own_side(cup, tie) && tie_team(cup, tie, 0) && tie_team(cup, tie, 1)) return tie;
    }
    return std::nullopt;
}

MatchPlan plan_own_tie(const Session& session, const data::Cup& cup) {
    const int tie = *own_next_tie(cup);
    const int side = *own_side(cup, tie);
    MatchPlan plan{.setup = tie_setup(cup, tie),
                   .fixture = tie_fixture(cup, tie),
                   .people = {{session.latest, side}},
                   .record_result =
                       [cup, tie](Session& later, const play::Match& match) {
                           keep_cup(later, after_own_tie(cup, tie, result_of(match)));
                       },
                   .afterwards = open_cup_or_trophy};
    plan.setup.teams[side].level = sim::Level::normal;
    return plan;
}

void keep_cup(Session& session, const data::Cup& cup) {
    const std::optional<data::Cup> replaced = std::exchange(session.cup, cup);
    if (session.places) attempt(session, [&] { data::save_cup(session.places->cup, cup, replaced); });
}

}  // namespace rotofoot::screens
