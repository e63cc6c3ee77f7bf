#include "game/ai/computer.hpp"

#include "game/ai/keeper.hpp"
#include "game/ai/outfield.hpp"
#include "game/ai/team_plan.hpp"

namespace rotofoot::ai {
namespace {

/// A team knows its own kicks at once, and needs its reaction time to answer the other's.
void look_at_play(Brain& brain, const State& state) {
    const bool touched = brain.seen_touch != state.last_touch.tick;
    const bool whistled = brain.seen_phase_since != state.phase_since && state.phase != Phase::play;
    brain.seen_touch = state.last_touch.tick;
    brain.seen_phase_since = state.phase_since;
    for (int team = 0; team < 2; ++team) {
        const int reaction = skill_of(state, team).reaction;
        int& next = brain.next_look[team];
        if (whistled || (touched && team_of(state.last_touch.player) == team)) {
            next = state.tick;
        } else if (touched && loose(state)) {
            next = state.tick + reaction;
        }
        if (state.tick < next) continue;
        plan_team(brain, state, team);
        next = state.tick + reaction;
    }
}

void watch_for_scrum(Brain& brain, const State& state) {
    constexpr int interval = tuning::ticks(0.5F);
    if (state.tick % interval != 0) return;
    brain.trail[state.tick / interval % brain.trail.size()] = ball_place(state);
    vec2 centre{};
    for (const vec2 place : brain.trail) centre += place / static_cast<float>(brain.trail.size());
    const bool long_enough = state.phase == Phase::play && phase_ticks(state) > tuning::ticks(3);
    const bool stuck =
        std::ranges::all_of(brain.trail, [&](vec2 place) { return within(place, centre, 6.5F); });
    brain.scrum = long_enough && stuck ? std::optional(centre) : std::nullopt;
}

Command stroll(const State& state, const Player& player, vec2 place, float pace) {
    const vec2 move = move_to(state, player, place) * pace;
    return {.move = move, .aim = player.position + player.facing * 0.1F + move};
}

/// The scorer wheels away to the crowd with his team after him, while the others trudge back.
Command after_goal(const State& state, const Player& player) {
    const Restart& goal = state.restart;
    if (player.keeper) return stroll(state, player, player.position, 0);
    if (player.team != goal.team) return stroll(state, player, player.position * vec2{0.3F, 1}, 0.15F);
    if (goal.taker == nobody) return stroll(state, player, player.position * vec2{0.5F, 1}, 0.5F);
    const Player& scorer = state.players[goal.taker];
    if (player.index == scorer.index) {
        const Pitch& pitch = state.pitch;
        const vec2 stand{forward(state, player.team) * (pitch.half_length - 1.5F),
                         sign(player.position.y) * 8};
        return stroll(state, player, stand, 0.7F);
    }
    return stroll(state, player, scorer.position + unit(player.position - scorer.position) * 2.4F, 0.9F);
}

Command at_break(const State& state, const Player& player) {
    if (player.action == Action::celebrate) return stroll(state, player, unit(player.position) * 3.0F, 0.7F);
    return stroll(state, player, {player.position.x * 0.5F, -state.pitch.half_width}, 0.2F);
}

Command command_for(Brain& brain, const State& state, const Player& player) {
    const bool shoot_out = state.period == Period::shoot_out;
    if (state.phase == Phase::half_time || state.phase == Phase::full_time) return at_break(state, player);
    if (shoot_out && state.phase != Phase::goal && !has_ball(state, player)) {
        const bool in_goal =
            player.keeper && player.team != state.restart.team && state.penalties.decided_at == nobody;
        return in_goal ? keep_goal(brain, state, player) : Command{.aim = ball_place(state)};
    }
    if (state.phase == Phase::goal) {
        return shoot_out || practising(state) ? stroll(state, player, player.position, 0)
                                              : after_goal(state, player);
    }
    // In practice the opponent waits to be tackled, and team-mates leave that to the person.
    const bool sparring =
        practising(state) && !player.keeper && (player.team == 1 || state.possession.owner > max_team_size);
    if (sparring) return stroll(state, player, player.position, 0);
    if (has_ball(state, player)) {
        // In practice and shoot-outs a keeper who has the ball has done his job.
        const bool done = player.keeper && (shoot_out || practising(state));
        return done ? Command{} : play_ball(brain, state, player);
    }
    return player.keeper ? keep_goal(brain, state, player) : do_job(brain, state, player);
}

}  // namespace

Brain start_brain(const Setup& setup) {
    return {.random = Random(Random(setup.seed).bits())};
}

void think(Brain& brain, const State& state, Commands& commands) {
    watch_for_scrum(brain, state);
    if (state.phase == Phase::play || is_restart(state.phase)) look_at_play(brain, state);
    for (const Player& player : state.players) {
        if (player.present) commands[player.index] = command_for(brain, state, player);
    }
}

}  // namespace rotofoot::ai
