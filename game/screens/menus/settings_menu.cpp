#include <algorithm>

#include "game/screens/menus/items.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

constexpr std::array<gfx::Size, 6> usual_resolutions{
    {{320, 200}, {480, 270}, {640, 360}, {960, 540}, {1280, 720}, {1920, 1080}}};

Item resolution_item(gfx::Size& resolution) {
    const auto step = [&resolution](int steps) {
        const auto at_least =
            std::ranges::lower_bound(usual_resolutions, resolution.width, {}, &gfx::Size::width);
        const bool between = at_least->width != resolution.width;
        resolution = usual_resolutions[wrapped(static_cast<int>(at_least - usual_resolutions.begin()),
                                               between && steps > 0 ? 0 : steps, usual_resolutions.size())];
    };
    return choice("Resolution", data::size_name(resolution), step,
                  "The same play, in coarser or finer pixels");
}

class SettingsMenu : public MenuScreen {
public:
    SettingsMenu() : MenuScreen("Settings") {}

    void close(Session& session) override { store_settings(session); }

private:
    std::vector<Item> items(Session& session) override {
        data::Settings& settings = session.settings;
        const auto flip_switching = [&](int) {
            settings.automatic_switching = !settings.automatic_switching;
        };
        return {
            button("Back", pop),
            caption("PICTURE"),
            named_choice("Quality", settings.quality, "Hard pixels and shadows, or smooth ones"),
            resolution_item(settings.resolution),
            toggle("Fullscreen", settings.fullscreen),
            toggle("Vsync", settings.vsync, "Waits for the display, where there is a graphics card"),
            toggle("Screen shake", settings.shake),
            caption("CONTROLS"),
            button(
                "Keys and buttons", [&] { return push(open_bindings(session)); },
                "See or change any of them"),
            choice("Switch player", settings.automatic_switching ? "Automatic" : "Manual", flip_switching,
                   "Manual waits for the pass button. Applies from the next match"),
            percentage("Stick dead zone", settings.dead_zone, data::max_dead_zone,
                       "Raise it if a resting stick moves your player"),
            toggle("Rumble", settings.rumble),
            caption("SOUND"),
            toggle("Mute", settings.mute),
            percentage("Volume", settings.volumes.master, 100),
            percentage("Effects", settings.volumes.effects, 100),
            percentage("Crowd", settings.volumes.crowd, 100),
            percentage("Music", settings.volumes.music, 100),
        };
    }
};

}  // namespace

ScreenPtr open_settings(Session& /*session*/) {
    return std::make_unique<SettingsMenu>();
}

}  // namespace rotofoot::screens
