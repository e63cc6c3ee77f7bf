#include "game/ai/outfield.hpp"

#include "game/ai/choices.hpp"
#include "game/ai/reading.hpp"
#include "game/sim/tackles.hpp"

namespace rotofoot::ai {
namespace {

/// Holds the button for as long as was meant, then lets go.
void carry_out(const State& state, Intent& intent, Command& command) {
    command.aim = intent.receiver == nobody ? intent.aim : state.players[intent.receiver].position;
    if (intent.hold_ticks-- <= 0) {
        intent = {};
    } else if (intent.kind == KickKind::shot) {
        command.shoot = true;
    } else {
        command.pass = true;
    }
}

int first_thought(const State& state, const Player& player) {
    const int ticks = skill_of(state, player.team).first_thought;
    if (state.phase == Phase::penalty) return tuning::ticks(0.8F);
    if (state.possession.in_hands) return tuning::ticks(0.9F);
    return state.phase == Phase::play ? ticks : tuning::ticks(0.15F);
}

/// Before he has thought, he takes the ball up the pitch, away from the nearest opponent and from the lines.
vec2 first_touch(const State& state, const Player& player) {
    vec2 heading = unit(target_goal(state, player.team) - player.position) + player.velocity * 0.05F;
    for (const Player& opponent : squad(state, 1 - player.team)) {
        const vec2 away = player.position - opponent.position;
        if (opponent.present) heading += unit(away) * (1.8F * ramp(length(away), 5.5F, 1.5F));
    }
    return unit(inside_pitch(state, player.position + unit(heading) * 4.0F, 2) - player.position,
                player.facing);
}

/// Decides, just before a ball arrives, whether to strike it at once: at goal, or clear of his own.
void consider_first_time(Brain& brain, const State& state, const Player& player) {
    Mind& mind = brain.minds[player.index];
    if (mind.judged_touch == state.last_touch.tick || !within(ball_place(state), player.position, 5)) return;
    Ball soon = state.ball;
    fly(soon, surface(state), 0.1F);
    const vec2 place = flat(soon.position);
    if (soon.position.z > tuning::jump_height ||
        !within(place, player.position + player.velocity * 0.1F, tuning::first_time_reach))
        return;

    mind.judged_touch = state.last_touch.tick;
    const bool high = soon.position.z > tuning::volley_height;
    const float room = room_at(state, player.team, place);
    if (shot_quality(state, player.team, place) > (high || room < 3 ? 0.5F : 0.75F)) {
        mind.intent = aim_shot(brain, state, player, place);
    } else if (high && room < 4 && in_own_box(state, player.team, place)) {
        mind.intent = clearance(state, player);
        mind.intent.kind = KickKind::shot;
    }
    mind.intent.hold_ticks = 1;
}

void challenge(Mind& mind, const State& state, const Player& player, Command& command) {
    if (loose(state) || state.possession.in_hands || team_of(state.possession.owner) == player.team) return;
    if (player.action != Action::run || state.tick < player.no_touch_until) return;
    if (state.tick - state.possession.since < tuning::settle_ticks - tuning::lunge_ticks / 2) return;
    const Player& owner = state.players[state.possession.owner];
    const vec2 gap = ball_place(state) + owner.velocity * 0.12F - player.position;
    const float metres = length(gap);
    if (metres > 3.6F || (shielded(state, player.position) && !mind.rash)) return;
    if (mind.will_tackle && metres < 2.3F) {
        command.shoot = true;
        mind.will_tackle = false;
    } else if (mind.will_slide && metres > 2) {
        command.slide = true;
        command.move = unit(gap);
        mind.will_slide = false;
    }
}

}  // namespace

Command play_ball(Brain& brain, const State& state, const Player& player) {
    Mind& mind = brain.minds[player.index];
    if (mind.judged_touch != state.possession.since) {
        mind.judged_touch = state.possession.since;
        mind.intent = {};
        mind.heading =
            player.keeper || state.phase != Phase::play ? player.facing : first_touch(state, player);
        if (state.possession.in_hands) mind.heading = {forward(state, player.team), 0};
        mind.next_thought = state.possession.since + first_thought(state, player);
    }
    const bool able = !grounded(player) && !player.command.shoot && !player.command.pass;
    if (mind.intent.kind == KickKind::none && state.tick >= mind.next_thought && able) {
        const Choice choice = choose(brain, state, player);
        mind.intent = choice.intent;
        mind.heading =
            choice.intent.kind == KickKind::none ? choice.heading : unit(choice.intent.aim - player.position);
        mind.next_thought = state.tick + skill_of(state, player.team).reaction;
        mind.hurry = choice.intent.kind == KickKind::none && player.stamina > 0.3F &&
                     room_at(state, player.team, player.position + mind.heading * 6.0F) > 6;
        if (state.phase != Phase::play && mind.intent.kind == KickKind::pass)
            mind.intent.hold_ticks = tuning::tap_ticks;
    }

    Command command{.move = mind.heading, .aim = player.position + mind.heading * 8.0F, .sprint = mind.hurry};
    if (player.keeper) command.move *= 0.3F;
    if (mind.intent.kind != KickKind::none) {
        command.move *= 0.6F;
        carry_out(state, mind.intent, command);
    }
    return command;
}

Command do_job(Brain& brain, const State& state, const Player& player) {
    Mind& mind = brain.minds[player.index];
    mind.target += mind.drift * tuning::tick_seconds;
    Command command{
        .move = move_to(state, player, mind.target), .aim = ball_place(state), .sprint = mind.hurry};
    if (mind.job == Job::position || mind.job == Job::cover) {
        // He jogs to a place nearby, and looks where he is going only on a long run.
        const float metres = distance(player.position, mind.target);
        command.move *= mix(0.35F, 1, ramp(metres, 1, 4));
        command.aim = player.position + unit(command.aim - player.position) * 6.0F + player.velocity * 1.1F;
    }
    if (state.phase != Phase::play) return command;

    if (mind.job == Job::press) challenge(mind, state, player, command);
    if (mind.job == Job::chase && loose(state)) consider_first_time(brain, state, player);
    if (!loose(state) || mind.judged_touch != state.last_touch.tick) mind.intent.kind = KickKind::none;
    const bool swinging = state.tick <= player.queued_until;
    if (mind.intent.kind != KickKind::none) {
        carry_out(state, mind.intent, command);
    } else if (swinging) {
        command.aim = player.command.aim;
    }
    return command;
}

}  // namespace rotofoot::ai
