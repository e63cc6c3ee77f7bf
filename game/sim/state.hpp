#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/sim/ball.hpp"
#include "game/sim/command.hpp"
#include "game/sim/events.hpp"
#include "game/sim/random.hpp"
#include "game/sim/statistics.hpp"

namespace rotofoot::sim {

inline constexpr int nobody = -1;
inline constexpr int long_ago = -1'000'000;

enum class KickKind : std::uint8_t { none, shot, pass, lob };

struct Kick {
    KickKind kind = KickKind::none;
    float power = 0;  // 0 to 1.
};

struct Player {
    int index = nobody;
    int team = 0;
    bool present = false;
    bool keeper = false;
    bool booked = false;
    bool walking_off = false;  // Sent off, and so not present, but still to be seen.
    int fouls = 0;

    vec2 position{};
    vec2 velocity{};
    vec2 facing{1, 0};
    float stride = 0;
    float stamina = 1;
    bool winded = false;
    bool sprinting = false;

    Action action = Action::run;
    int action_ticks = 0;
    int action_length = 0;     // 0 for an action that lasts until something ends it.
    bool played_ball = false;  // In this tackle or slide.
    int no_touch_until = 0;
    int stumble_until = 0;

    Command command;  // The latest.
    KickKind charging = KickKind::none;
    int charge_ticks = 0;
    Kick queued;  // Released just before the ball arrives.
    int queued_until = long_ago;
};

struct Possession {
    int owner = nobody;
    bool in_hands = false;
    int since = 0;
    vec2 side{1, 0};           // From the owner to the ball.
    float touch_progress = 0;  // From one dribbling touch to the next, 0 to 1.
    bool long_touch = false;
};

/// The latest kick, until another player touches the ball.
struct Flight {
    KickKind kind = KickKind::none;
    int kicker = nobody;
    int receiver = nobody;
    bool thrown = false;
    float bend = 0;  // How much aftertouch it takes, 0 to 1.
};

struct Touch {
    int player = nobody;
    int tick = long_ago;
    vec2 place{};
};

/// A shot whose outcome may still change, as when a parried ball rolls in.
struct OpenShot {
    int shooter = nobody;
    Shot shot;
};

struct Restart {
    int team = 0;        // Who takes it, or has just scored.
    int taker = nobody;  // Or the scorer.
    vec2 spot{};
    int ready_since = nobody;
};

struct Penalties {
    std::array<std::uint8_t, 2> taken{};
    std::array<std::uint8_t, 2> goals{};
    std::array<std::uint64_t, 2> scored{};  // Bit n is set when kick n went in.
    int decided_at = nobody;                // When the outcome of the present kick was known.
};

struct Drill {
    int player = 0;
    vec2 spot{};
};

/// A whole match at one moment: a plain value.
struct State {
    Setup setup;
    Pitch pitch;
    Random random;
    int tick = 0;
    Phase phase = Phase::kick_off;
    int phase_since = 0;
    bool wait_skipped = false;  // The celebration or the break is to end on the next tick.
    Period period = Period::first_half;
    int ticks_left = 0;  // Below zero in added time.
    bool home_attacks_right = true;

    std::array<Player, max_players> players{};  // Team t's are at t * max_team_size onwards, keeper first.
    Player referee;
    Ball ball;
    Possession possession;
    Flight flight;
    Touch last_touch;
    OpenShot open_shot;
    Restart restart;
    Penalties penalties;
    Drill drill;
    Statistics statistics{};
    Events events;  // Of the latest tick.
};

using Commands = std::array<Command, max_players>;

inline int team_of(int player) {
    return player / max_team_size;
}

/// A team's places. Some may be empty: see `Player::present`.
inline std::span<const Player> squad(const State& state, int team) {
    return std::span(state.players).subspan(team * max_team_size, state.setup.team_size);
}

inline const Player& keeper_of(const State& state, int team) {
    return state.players[team * max_team_size];
}
inline bool outfield(const Player& player) {
    return player.present && !player.keeper;
}
inline bool has_ball(const State& state, const Player& player) {
    return state.possession.owner == player.index;
}
inline bool loose(const State& state) {
    return state.possession.owner == nobody;
}
inline vec2 ball_place(const State& state) {
    return flat(state.ball.position);
}
inline int phase_ticks(const State& state) {
    return state.tick - state.phase_since;
}
inline bool practising(const State& state) {
    return state.setup.mode == Mode::practice;
}
inline bool diving(const Player& player) {
    return player.action == Action::dive_left || player.action == Action::dive_right;
}
inline bool grounded(const Player& player) {
    return player.action == Action::slide || player.action == Action::fall || diving(player);
}

inline bool is_restart(Phase phase) {
    return phase != Phase::play && phase != Phase::goal && phase != Phase::half_time &&
           phase != Phase::full_time;
}
inline bool restart_ready(const State& state) {
    return is_restart(state.phase) && state.restart.ready_since != nobody;
}
inline bool taking_restart(const State& state, const Player& player) {
    return is_restart(state.phase) && state.restart.taker == player.index;
}

inline const tuning::Surface& surface(const State& state) {
    return tuning::surfaces[static_cast<int>(state.setup.turf)];
}

/// +1 when the team attacks to the right, or -1.
inline float forward(const State& state, int team) {
    return (team == 0) == state.home_attacks_right ? 1.0F : -1.0F;
}

/// Turns the pitch so that the team attacks towards +x. Doing it twice turns it back.
inline vec2 attacking_view(const State& state, int team, vec2 point) {
    return point * forward(state, team);
}
inline vec2 target_goal(const State& state, int team) {
    return {forward(state, team) * state.pitch.half_length, 0};
}
inline vec2 own_goal(const State& state, int team) {
    return target_goal(state, 1 - team);
}

inline bool in_own_box(const State& state, int team, vec2 point) {
    return point.x * forward(state, team) < state.pitch.box_depth - state.pitch.half_length &&
           std::abs(point.y) < state.pitch.box_half_width;
}

inline vec2 inside_pitch(const State& state, vec2 point, float margin) {
    return clamped(point, state.pitch.half_length - margin, state.pitch.half_width - margin);
}

inline void start_action(Player& player, Action action, int ticks = 0) {
    player.action = action;
    player.action_ticks = 0;
    player.action_length = ticks;
    player.played_ball = false;
}

/// Reports something that happened to the ball.
inline void announce(State& state, EventKind kind, int player = nobody, float strength = 1) {
    state.events.add({.kind = kind,
                      .team = static_cast<std::int8_t>(player == nobody ? -1 : team_of(player)),
                      .player = static_cast<std::int8_t>(player),
                      .tick = state.tick,
                      .position = state.ball.position,
                      .strength = std::clamp(strength, 0.0F, 1.0F)});
}

/// Reports something that a player did, at the place where he is.
inline void announce(State& state, EventKind kind, const Player& player) {
    announce(state, kind, player.index);
    state.events.back().position = {player.position, 0};
}

}  // namespace rotofoot::sim
