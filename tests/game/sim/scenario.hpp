#pragma once

#include <vector>

#include "game/sim/movement.hpp"
#include "game/sim/practice.hpp"
#include "game/sim/step.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {

inline constexpr int home_player = 1;
inline constexpr int home_mate = 2;
inline constexpr int away_keeper = max_team_size;
inline constexpr int away_player = max_team_size + 1;

/// Open play with everyone parked out of the way along the top touchline, and nobody doing anything until
/// a test says so. The home team attacks to the right.
struct Scenario {
    State state;
    Commands commands{};
    std::vector<Event> events;

    explicit Scenario(const Setup& setup = {}) : state(start(setup)) {
        if (setup.mode == Mode::shoot_out || setup.mode == Mode::practice) return;
        for (Player& player : state.players) {
            put(player.index, {static_cast<float>(player.index) * 1.5F - 16, -state.pitch.half_width - 2});
        }
        drop_ball(state, {});
        state.last_touch.player = home_player;
    }

    Player& put(int player, vec2 position, vec2 facing = {1, 0}) {
        place(state.players[player], position, facing);
        commands[player] = {.aim = position + facing * 200.0F};
        return state.players[player];
    }

    /// A player with the ball settled at his feet.
    Player& put_on_ball(int player, vec2 position, vec2 facing = {1, 0}) {
        state.ball.position = {position + facing * tuning::carry_distance, 0};
        give_ball(state, put(player, position, facing));
        state.possession.since = long_ago;
        return state.players[player];
    }

    void launch(vec3 position, vec3 velocity, int last_player = home_player) {
        state.ball = {.position = position, .velocity = velocity};
        state.last_touch = {last_player, state.tick, flat(position)};
    }

    void tick() {
        for (const Event& event : step(state, commands)) events.push_back(event);
    }

    void play(float seconds) {
        for (int i = 0; i < tuning::ticks(seconds); ++i) tick();
    }

    /// Plays until something is so. Returns whether it was within the time.
    template <typename Condition>
    bool play_until(Condition condition, float seconds = 5) {
        for (int i = 0; i < tuning::ticks(seconds) && !condition(); ++i) tick();
        return condition();
    }

    bool reaches(Phase phase, float seconds = 5) {
        return play_until([&] { return state.phase == phase; }, seconds);
    }

    bool becomes_ready() {
        return play_until([&] { return restart_ready(state); }, 2);
    }

    /// Holds a button, and plays the tick in which it is let go.
    void press(int player, bool Command::*button, float seconds = 0.05F) {
        commands[player].*button = true;
        play(seconds);
        commands[player].*button = false;
        tick();
    }

    int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    float ball_speed() const { return length(flat(state.ball.velocity)); }
};

}  // namespace rotofoot::sim
