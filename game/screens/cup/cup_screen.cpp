#include "game/screens/cup/bracket.hpp"
#include "game/screens/cup/ties.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/menus/match_menu.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/screens/menus/simple_menu.hpp"
#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

class NewCup : public MenuScreen {
public:
    explicit NewCup(const Session& session) : MenuScreen("New cup"), choice_(session.settings.match) {}

private:
    Next make_the_draw(Session& session) const {
        keep_cup(session, data::draw_cup(session.teams, chosen_team(session.teams, choice_, 0),
                                         {next_seed(session), choice_.level, choice_.team_size,
                                          choice_.half_seconds, choice_.turf, choice_.time_of_day}));
        return restart(open_cup(session));
    }

    std::vector<Item> items(Session& session) override {
        const auto start = [this, &session] {
            if (!session.cup || !own_next_tie(*session.cup)) return make_the_draw(session);
            return push(open_question(nullptr, "Give up the cup you are in?", "Keep it", "Start a new one",
                                      [this, &session] { return make_the_draw(session); }));
        };
        std::vector<Item> list{button("Make the draw", start, "The cup is saved after every match"),
                               team_item(session.teams, choice_, 0, "Your team")};
        add_match_options(list, choice_, false);
        list.push_back(button("Back", pop));
        return list;
    }

    void decorate(Session& session, const ui::Painter& page, ui::Box list) override {
        MenuScreen::decorate(session, page, list);
        draw_kit(page, session.teams[chosen_team(session.teams, choice_, 0)].home, {64, 180}, 1);
        draw_trophy(session, page, {576, 180}, 0.78F);
    }

    data::MatchChoice choice_;  // Starts as the quick match's, which a cup must not change.
};

class CupScreen : public MenuScreen {
public:
    CupScreen() : MenuScreen("Cup") {}

private:
    std::vector<Item> items(Session& session) override {
        std::vector<Item> list;
        if (const auto tie = own_next_tie(*session.cup)) {
            list.push_back(button("Play the " + std::string(round_name(*tie)), [&] {
                return restart(open_match(session, plan_own_tie(session, *session.cup)));
            }));
        }
        list.push_back(button("New cup", [&] { return push(std::make_unique<NewCup>(session)); }));
        list.push_back(button("Back", pop));
        return list;
    }

    [[nodiscard]] ui::Box list_area(int rows) const override {
        return ui::centred_box({320, 308}, 260, static_cast<float>(rows) * ui::menu_row_height);
    }

    void decorate(Session& session, const ui::Painter& page, ui::Box /*list*/) override {
        draw_bracket(session, page, *session.cup);
    }
};

}  // namespace

ScreenPtr open_cup(Session& session) {
    if (!session.cup && session.places)
        attempt(session, [&] { session.cup = data::load_cup(session.places->cup); });
    if (session.cup) return std::make_unique<CupScreen>();
    return std::make_unique<NewCup>(session);
}

}  // namespace rotofoot::screens
