#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/input/layout.hpp"
#include "engine/input/state.hpp"
#include "game/controls/controller.hpp"
#include "game/data/assets.hpp"
#include "game/data/cup.hpp"
#include "game/data/places.hpp"
#include "game/data/progress.hpp"
#include "game/data/settings.hpp"
#include "game/data/teams.hpp"
#include "game/ui/fonts.hpp"

namespace rotofoot::view {
struct Stage;
}

namespace rotofoot::screens {

struct MenuScenery;

/// A message that lies over any screen for a few seconds.
struct Notice {
    std::string text;
    float seconds_left = 0;
    bool is_problem = false;
};

/// A device that someone has picked up to play for a team.
struct SideChoice {
    controls::Device device;
    int team = 0;
};

/// What outlives any one screen.
struct Session {
    data::Assets assets;
    std::vector<data::Team> teams;

    data::Settings settings;  // In force, options included.
    /// What `settings` was when last saved. Only what differs is written, so options are never written back.
    data::Settings baseline;
    std::filesystem::path settings_file;  // Empty when there is nowhere to save.
    std::optional<data::Places> places;   // The same.
    data::Progress progress;
    std::optional<data::Cup> cup;  // Loaded when the cup is first opened.

    std::uint64_t seed = 0;  // Take seeds with `next_seed`.
    /// False when the picture must follow from the seed alone, as for --screenshot.
    bool may_read_clock = true;

    ui::Fonts fonts;  // For `settings.resolution`, which changes only while a menu is on top.
    input::Layout layout;
    controls::Bindings bindings;  // `settings.bindings` on `layout`.
    /// Follows whatever device was used last, on every screen, so that hints can name its buttons.
    controls::Controller latest{.any_device = true};
    std::vector<SideChoice> sides;                // Empty for one person, at home, with any device.
    std::array<float, input::max_pads> rumble{};  // Wanted in this frame, 0 to 1.
    Notice notice;
    bool match_under_way = false;
    double menu_seconds = 0;  // Drives the backdrop, so that it runs on from one menu to the next.

    // One of each at a time, to keep memory flat. See `stage_for` and `draw_menu_scenery`.
    std::shared_ptr<view::Stage> stage;
    std::shared_ptr<MenuScenery> scenery;
};

/// The first is the seed that the run began with, so `match --seed N` plays seed N.
inline std::uint64_t next_seed(Session& session) {
    return session.seed++;
}

void notify(Session& session, std::string text);

/// Tells of something that went wrong, on screen and on standard error.
void report(Session& session, std::string problem);

/// Runs `work`, and reports it if it throws. Returns whether it succeeded.
bool attempt(Session& session, const std::function<void()>& work);

/// Also call it after changing `settings.bindings`.
void adopt_layout(Session& session, const input::Layout& layout);

void store_settings(Session& session);
void store_progress(Session& session);

/// The name on the button that does `control` on `device`, such as "Q" or "Pad Y".
std::string_view button_legend(const Session& session, controls::Control control, controls::Device device);
/// The same for the device used last.
std::string_view button_legend(const Session& session, controls::Control control);

inline float dead_zone(const Session& session) {
    return static_cast<float>(session.settings.dead_zone) / 100;
}

inline bool using_gamepad(const Session& session) {
    return session.latest.device.scheme == controls::Scheme::gamepad;
}

}  // namespace rotofoot::screens
