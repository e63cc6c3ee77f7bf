#include "game/screens/practice/ground.hpp"

#include "game/screens/menus/items.hpp"
#include "game/screens/menus/simple_menu.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {

MatchPlan practice_plan(Session& session, int players) {
    // Always the same keeper, grass and light, so that scores can be compared.
    const sim::Setup setup{.seed = next_seed(session), .mode = sim::Mode::practice, .team_size = players};
    return {setup,
            make_fixture(session.teams[chosen_team(session, 0)], session.teams[chosen_team(session, 1)],
                         setup, replay::TimeOfDay::day),
            {{session.latest, 0}}};
}

ScreenPtr open_practice_menu(Session& session, Screen& beneath) {
    return open_simple_menu(
        &beneath, "Practice menu",
        {button("Resume", pop),
         button("Shooting challenge", [&] { return restart(open_challenge(session)); }),
         button("Lessons from the start", [&] { return restart(open_practice(session)); }),
         button("Settings", [&] { return push(open_settings(session)); }),
         button("Main menu", [&] { return restart(open_main_menu(session)); })});
}

}  // namespace rotofoot::screens
