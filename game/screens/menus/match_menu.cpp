#include "game/screens/menus/match_menu.hpp"

#include <algorithm>

#include "game/screens/match/plan.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

constexpr std::array team_sizes{2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
constexpr std::array half_lengths{30, 60, 90, 120, 180, 300, sim::max_half_seconds};
constexpr std::array<const char*, 3> turf_help{"A true bounce", "The ball skids, and slides go further",
                                               "Hard to stop, hard to turn"};

std::string people_summary(const Session& session) {
    const auto away = std::ranges::count(session.sides, 1, &SideChoice::team);
    const auto home = session.sides.empty() ? 1 : std::ssize(session.sides) - away;
    const auto side = [](auto people) { return people == 0 ? std::string("CPU") : std::to_string(people); };
    return side(home) + " v " + side(away);
}

class MatchMenu : public MenuScreen {
public:
    explicit MatchMenu(bool shoot_out)
        : MenuScreen(shoot_out ? "Penalty shoot-out" : "Quick match"), shoot_out_(shoot_out) {}

    void close(Session& session) override { store_settings(session); }

private:
    std::vector<Item> items(Session& session) override {
        const auto start = [&] {
            return restart(open_match(
                session, chosen_match(session, shoot_out_ ? sim::Mode::shoot_out : sim::Mode::match)));
        };
        std::vector<Item> list{
            button(shoot_out_ ? "Start" : "Kick off", start,
                   "One click on the title screen also starts this match"),
            team_item(session.teams, session.settings.match, 0, "Home"),
            team_item(session.teams, session.settings.match, 1, "Away"),
            button(
                "People", [&] { return push(open_sides(session, false)); },
                "Who plays for which side, and with what"),
        };
        if (shoot_out_) list.front().row.help.clear();
        list.back().row.value = people_summary(session);
        add_match_options(list, session.settings.match, shoot_out_);
        list.push_back(button("Back", pop));
        return list;
    }

    void decorate(Session& session, const ui::Painter& page, ui::Box list) override {
        MenuScreen::decorate(session, page, list);
        const data::MatchChoice& choice = session.settings.match;
        const replay::Fixture fixture =
            make_fixture(session.teams[chosen_team(session, 0)], session.teams[chosen_team(session, 1)],
                         {.turf = choice.turf}, choice.time_of_day);
        for (int side = 0; side < 2; ++side) {
            const float x = side == 0 ? 64 : 576;
            draw_kit(page, fixture.sides[side].kit, {x, 170}, 1);
            page.text(fixture.sides[side].code, {x, 256},
                      {.size = ui::TextSize::heading, .align = ui::Align::centre, .edge = ui::Edge::outline});
        }
    }

    bool shoot_out_;
};

}  // namespace

Item team_item(std::span<const data::Team> teams, data::MatchChoice& match, int side, std::string label) {
    const data::Team& team = teams[chosen_team(teams, match, side)];
    const auto step = [teams, &match, side](int steps) {
        std::array chosen{chosen_team(teams, match, 0), chosen_team(teams, match, 1)};
        chosen[side] = wrapped(chosen[side], steps, static_cast<int>(teams.size()));
        match.home = teams[chosen[0]].name;
        match.away = teams[chosen[1]].name;
    };
    return choice(std::move(label), team.name, step,
                  capitalised(data::name_of(team.formation)) + " formation, " +
                      std::string(data::name_of(team.style)) + " style");
}

void add_match_options(std::vector<Item>& list, data::MatchChoice& match, bool shoot_out) {
    list.push_back(named_choice("Level", match.level, "How well the computer judges, reacts and aims"));
    if (!shoot_out) {
        list.push_back(number_choice("Team size", match.team_size, team_sizes,
                                     [](int size) { return std::to_string(size) + " a side"; }));
        list.push_back(number_choice("Each half", match.half_seconds, half_lengths, minutes_and_seconds));
    }
    list.push_back(named_choice("Pitch", match.turf, turf_help[static_cast<int>(match.turf)]));
    list.push_back(named_choice("Time of day", match.time_of_day));
}

ScreenPtr open_match_menu(Session& /*session*/, bool shoot_out) {
    return std::make_unique<MatchMenu>(shoot_out);
}

}  // namespace rotofoot::screens
