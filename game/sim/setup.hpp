#pragma once

#include <array>
#include <cstdint>

namespace rotofoot::sim {

inline constexpr int ticks_per_second = 120;
inline constexpr int min_team_size = 2;
inline constexpr int max_team_size = 11;
inline constexpr int max_players = 2 * max_team_size;
inline constexpr int max_half_seconds = 600;

enum class Level : std::uint8_t { easy, normal, hard };
enum class Turf : std::uint8_t { dry, wet, icy };
enum class Formation : std::uint8_t { balanced, defensive, attacking, wide, diamond };
enum class Style : std::uint8_t { balanced, passing, direct, pressing, counter, wings, dribbling };

enum class Mode : std::uint8_t {
    match,      // Two halves; may end in a draw.
    knockout,   // A draw goes to golden goal, then a shoot-out.
    shoot_out,  // Penalties only.
    practice,   // Home players against a lone keeper, with no clock; the ball comes back when it is dead.
};

struct TeamSetup {
    Level level = Level::normal;
    Formation formation = Formation::balanced;
    Style style = Style::balanced;
};

/// Everything that decides a match, apart from people's commands. Team 0 is at home.
struct Setup {
    std::uint64_t seed = 0;
    Mode mode = Mode::match;
    int team_size = 6;
    int half_seconds = 90;
    Turf turf = Turf::dry;
    std::array<TeamSetup, 2> teams{};
};

}  // namespace rotofoot::sim
