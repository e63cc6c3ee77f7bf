#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/gfx/image.hpp"
#include "game/sim/pitch.hpp"
#include "game/sim/setup.hpp"

namespace rotofoot::replay {

enum class TimeOfDay : std::uint8_t { day, evening, night };

struct Kit {
    gfx::Rgb shirt, trim, shorts, socks;
    bool operator==(const Kit&) const = default;
};

struct Side {
    std::string name;  // UTF-8.
    std::string code;  // Three letters, for the scoreboard.
    Kit kit;
    gfx::Rgb keeper_shirt;
    bool operator==(const Side&) const = default;
};

/// What stays the same through a match, and all that is needed to show it besides its snapshots.
struct Fixture {
    std::array<Side, 2> sides;
    gfx::Rgb referee_shirt{24, 24, 28};
    sim::Pitch pitch;
    sim::Mode mode = sim::Mode::match;
    sim::Turf turf = sim::Turf::dry;
    TimeOfDay time_of_day = TimeOfDay::day;
    bool operator==(const Fixture&) const = default;
};

}  // namespace rotofoot::replay
