#pragma once

#include <string>

#include "engine/gfx/image.hpp"
#include "engine/gfx/quality.hpp"
#include "game/controls/bindings.hpp"
#include "game/replay/fixture.hpp"
#include "game/sim/setup.hpp"

namespace rotofoot::data {

inline constexpr gfx::Size min_resolution{320, 200};
inline constexpr gfx::Size max_resolution{1920, 1080};
inline constexpr int max_dead_zone = 60;
inline constexpr int min_half_seconds = 10;

/// The match that one click starts, as last chosen in the quick match menu.
struct MatchChoice {
    std::string home;  // Team names; empty or unknown means the first and the second team.
    std::string away;
    int team_size = 6;
    sim::Level level = sim::Level::normal;
    int half_seconds = 90;
    sim::Turf turf = sim::Turf::dry;
    replay::TimeOfDay time_of_day = replay::TimeOfDay::day;
    bool operator==(const MatchChoice&) const = default;
};

/// Percentages.
struct Volumes {
    int master = 100;
    int effects = 100;
    int crowd = 100;
    int music = 100;
    bool operator==(const Volumes&) const = default;
};

struct Settings {
    gfx::Quality quality = gfx::Quality::filtered;
    gfx::Size resolution{640, 360};
    bool fullscreen = false;
    bool vsync = true;
    bool shake = true;
    bool mute = false;
    Volumes volumes;
    int dead_zone = 25;  // Percent of a stick's travel. Sticks rest up to 24% from the centre.
    bool automatic_switching = true;
    bool rumble = true;
    controls::Bindings bindings;
    MatchChoice match;
    bool operator==(const Settings&) const = default;
};

}  // namespace rotofoot::data
