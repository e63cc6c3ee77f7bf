#pragma once

#include <string_view>

#include "game/replay/bytes.hpp"
#include "game/replay/fixture.hpp"

// How teams are named and stored. `Io` is a ByteReader or a ByteWriter.

namespace rotofoot::replay {

inline constexpr int max_team_name = 20;  // Characters.

/// UTF-8 with no control characters, and of the right length.
bool is_team_name(std::string_view text);
bool is_team_code(std::string_view text);

template <typename Io>
void transfer(Io& io, gfx::Rgb& colour) {
    for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b}) {
        io.number(*channel, std::uint8_t{0}, std::uint8_t{255});
    }
}

template <typename Io>
void transfer(Io& io, Kit& kit) {
    for (gfx::Rgb* colour : {&kit.shirt, &kit.trim, &kit.shorts, &kit.socks}) transfer(io, *colour);
}

/// The ranges keep the stadium's picture to a modest size, and each marking inside the one around it.
template <typename Io>
void transfer(Io& io, sim::Pitch& pitch) {
    io.real(pitch.half_length, 12, 56);
    io.real(pitch.half_width, 8, 36);
    io.real(pitch.run_off, 1, 6);
    io.real(pitch.box_depth, 2, pitch.half_length);
    io.real(pitch.box_half_width, 2, pitch.half_width);
    io.real(pitch.goal_area_depth, 1, pitch.box_depth);
    io.real(pitch.goal_area_half_width, 1, pitch.box_half_width);
    io.real(pitch.goal_half_width, 1, pitch.goal_area_half_width);
    io.real(pitch.goal_height, 1, 5);
    io.real(pitch.goal_depth, 1, pitch.run_off);
    io.real(pitch.penalty_distance, 1, pitch.box_depth);
    io.real(pitch.circle_radius, 1, pitch.half_width);
}

template <typename Io>
void transfer(Io& io, Fixture& fixture) {
    for (Side& side : fixture.sides) {
        io.text(side.name, is_team_name);
        io.text(side.code, is_team_code);
        transfer(io, side.kit);
        transfer(io, side.keeper_shirt);
    }
    transfer(io, fixture.referee_shirt);
    transfer(io, fixture.pitch);
    io.number(fixture.mode, sim::Mode::match, sim::Mode::practice);
    io.number(fixture.turf, sim::Turf::dry, sim::Turf::icy);
    io.number(fixture.time_of_day, TimeOfDay::day, TimeOfDay::night);
}

}  // namespace rotofoot::replay
