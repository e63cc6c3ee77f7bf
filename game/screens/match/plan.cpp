#include "game/screens/match/plan.hpp"

#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

std::vector<Person> chosen_people(const Session& session) {
    std::vector<Person> people;
    people.reserve(session.sides.size());
    for (const auto& [device, team] : session.sides) {
        people.push_back({{.device = device, .pointer_known = session.latest.pointer_known}, team});
    }
    if (people.size() > 1) return people;
    return {{session.latest, people.empty() ? 0 : people[0].team}};
}

}  // namespace

int chosen_team(std::span<const data::Team> teams, const data::MatchChoice& choice, int side) {
    const auto named = [&](int of_side) {
        return find_team(teams, of_side == 0 ? choice.home : choice.away);
    };
    return named(side).value_or(named(1 - side) == side ? 1 - side : side);
}

int chosen_team(const Session& session, int side) {
    return chosen_team(session.teams, session.settings.match, side);
}

MatchPlan chosen_match(Session& session, sim::Mode mode) {
    const data::MatchChoice& choice = session.settings.match;
    const data::Team& home = session.teams[chosen_team(session, 0)];
    const data::Team& away = session.teams[chosen_team(session, 1)];
    MatchPlan plan{.setup = {.seed = next_seed(session),
                             .mode = mode,
                             .team_size = choice.team_size,
                             .half_seconds = choice.half_seconds,
                             .turf = choice.turf,
                             .teams = {team_setup(home, choice.level), team_setup(away, choice.level)}},
                   .people = chosen_people(session)};
    // The level is the opponent's: an easy match must not also bring worse team-mates.
    for (const Person& person : plan.people) plan.setup.teams[person.team].level = sim::Level::normal;
    plan.fixture = make_fixture(home, away, plan.setup, choice.time_of_day);
    return plan;
}

ScreenPtr open_quick_match(Session& session) {
    return open_match(session, chosen_match(session, sim::Mode::match));
}

}  // namespace rotofoot::screens
