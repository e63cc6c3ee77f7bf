#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/sim/state.hpp"

namespace rotofoot::ai {

// The computer thinks in the simulation's own terms throughout.
using namespace sim;

enum class Job : std::uint8_t {
    position,  // Keeping shape, marking or finding space.
    chase,     // Going for a loose ball.
    press,     // Closing down the player who has it.
    cover,     // Standing behind the presser.
};

/// A kick that has been decided on.
struct Intent {
    KickKind kind = KickKind::none;
    vec2 aim{};
    int receiver = nobody;  // When set, the aim follows him.
    int hold_ticks = 0;     // Until the button is let go.
};

/// What the computer has in mind for one player.
struct Mind {
    bool person = false;  // Someone else is at the controls, and may not do as the plan says.
    Job job = Job::position;
    vec2 target{};
    vec2 drift{};  // How the target moves until the team next looks at the play.
    bool hurry = false;
    vec2 space{};  // Where he has found room, from his place in the formation.
    int next_search = 0;
    bool will_tackle = false;
    bool will_slide = false;
    bool rash = false;

    int next_thought = 0;  // On the ball.
    vec2 heading{1, 0};
    Intent intent;
    int judged_touch = long_ago;  // The kick that he has already made up his mind about.
    float misreading = 0;         // A keeper's error in judging that kick.
    int watched_ticks = 0;        // For how long he had watched one player bring the ball on.
};

/// The computer's side of a match: a plain value, like the match itself.
struct Brain {
    Random random;
    std::array<Mind, max_players> minds{};
    std::array<int, 2> next_look{};
    int seen_touch = long_ago;
    int seen_phase_since = long_ago;
    std::array<vec2, 7> trail{};  // Where the ball has been lately.
    std::optional<vec2> scrum;    // Set while the play is bogged down about one place.
};

inline const tuning::Skill& skill_of(const State& state, int team) {
    return tuning::skills[static_cast<int>(state.setup.teams[team].level)];
}

inline const tuning::Tactics& tactics_of(const State& state, int team) {
    return tuning::tactics[static_cast<int>(state.setup.teams[team].style)];
}

/// The move that takes a player to `target` and stops him there without overshooting, on any turf.
inline vec2 move_to(const State& state, const Player& player, vec2 target) {
    const float braking = length(player.velocity) / (2 * surface(state).grip);
    const vec2 gap = target - player.position - player.velocity * braking;
    return limited(gap * 0.8F, 1);
}

}  // namespace rotofoot::ai
