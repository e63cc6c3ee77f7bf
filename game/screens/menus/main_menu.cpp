#include "game/screens/menus/items.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

class MainMenu : public MenuScreen {
public:
    MainMenu() : MenuScreen("Menu") {}

private:
    std::vector<Item> items(Session& session) override {
        return {
            button(
                "Quick match", [&] { return push(open_match_menu(session, false)); },
                "Choose teams, level, pitch and light"),
            button(
                "Play together", [&] { return push(open_sides(session, true)); },
                "Up to four people, on either side"),
            button(
                "Practice", [&] { return restart(open_practice(session)); },
                "Learn the controls in a minute, then shoot against the clock"),
            button(
                "Penalty shoot-out", [&] { return push(open_match_menu(session, true)); },
                "Take five, and face five"),
            button(
                "Cup", [&] { return push(open_cup(session)); }, "Eight teams, three rounds, one trophy"),
            button(
                "Replays", [&] { return push(open_replay_list(session)); },
                "Watch your last matches from any angle"),
            button(
                "Effects lab", [&] { return fading(push(open_lab(session))); },
                "See how the picture is made"),
            button(
                "Settings", [&] { return push(open_settings(session)); }, "Picture, sound and controls"),
            button("Quit", [] { return Next{Next::Move::quit}; }),
        };
    }

    [[nodiscard]] ui::Box list_area(int rows) const override {
        return {210, 106, 220, static_cast<float>(rows) * ui::menu_row_height};
    }
    void decorate(Session& session, const ui::Painter& page, ui::Box /*list*/) override {
        draw_menu_logo(session, page);
    }
    Next back(Session& session) override { return restart(open_attract(session)); }
};

}  // namespace

ScreenPtr open_main_menu(Session& /*session*/) {
    return std::make_unique<MainMenu>();
}

}  // namespace rotofoot::screens
