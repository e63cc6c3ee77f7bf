#include "game/ai/outfield.hpp"

#include "game/ai/choices.hpp"
#include "game/ai/pressing.hpp"
#include "game/ai/reading.hpp"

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
    if (state.phase != Phase::play) return tuning::ticks(0.3F);
    const bool in_danger = shot_quality(state, 1 - player.team, player.position) > 0.1F &&
                           room_at(state, player.team, player.position) < 6;
    const bool urgent =
        player.keeper || in_danger || shot_quality(state, player.team, player.position) > 0.45F;
    return urgent ? ticks * 2 / 5 : ticks;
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
    if (shot_value(state, player.team, place) > (high || room < 3 ? 1.1F : 1.4F)) {
        mind.intent = aim_shot(brain, state, player, place);
    } else if (high && room < 4 && in_own_box(state, player.team, place)) {
        mind.intent = clearance(state, player);
        mind.intent.kind = KickKind::shot;
    }
    mind.intent.hold_ticks = 1;
}

/// He keeps his body between the ball and an opponent who is close.
vec2 shielding_direction(const State& state, const Player& player, vec2 heading) {
    vec2 direction = heading;
    for (const Player& opponent : squad(state, 1 - player.team)) {
        if (!outfield(opponent) || !within(opponent.position, player.position, 3)) continue;
        const vec2 away = player.position - opponent.position;
        direction += unit(away) * (1.2F * ramp(length(away), 3, 1.8F));
    }
    return unit(direction, heading);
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
        mind.next_thought = state.possession.since + first_thought(state, player) / (brain.scrum ? 8 : 1);
    }
    const bool able = !grounded(player) && !player.command.shoot && !player.command.pass;
    if (mind.intent.kind == KickKind::none && state.tick >= mind.next_thought && able) {
        const Choice choice = choose(brain, state, player);
        mind.intent = choice.intent;
        mind.heading =
            choice.intent.kind == KickKind::none ? choice.heading : unit(choice.intent.aim - player.position);
        mind.next_thought = state.tick + skill_of(state, player.team).reaction;
        mind.hurry = choice.intent.kind == KickKind::none &&
                     player.stamina > skill_of(state, player.team).reserve &&
                     room_at(state, player.team, player.position + mind.heading * 6.0F) > 6;
        if (state.phase != Phase::play && mind.intent.kind == KickKind::pass)
            mind.intent.hold_ticks = tuning::tap_ticks;
    }

    Command command{.move = mind.heading,
                    .aim = player.position + shielding_direction(state, player, mind.heading) * 8.0F,
                    .sprint = mind.hurry};
    if (player.keeper) command.move *= 0.3F;
    if (state.phase != Phase::play) command.move = {};
    if (mind.intent.kind != KickKind::none) {
        command.move *= 0.6F;
        const bool rushed = mind.intent.kind == KickKind::shot && player.charge_ticks > 12 &&
                            player.charging == KickKind::shot &&
                            room_at(state, player.team, ball_place(state)) < 1.9F;
        if (rushed) mind.intent.hold_ticks = 0;
        carry_out(state, mind.intent, command);
    }
    return command;
}

Command do_job(Brain& brain, const State& state, const Player& player) {
    Mind& mind = brain.minds[player.index];
    mind.target += mind.drift * tuning::tick_seconds;
    Command command{.move = move_to(state, player, mind.target), .aim = ball_place(state)};
    // Once he has let up he rests a while, so that he does not stutter between two paces.
    const float reserve = mind.job == Job::chase ? 0 : skill_of(state, player.team).reserve;
    command.sprint = mind.hurry && player.stamina > reserve + (player.sprinting ? 0 : 0.2F);
    if (mind.job == Job::position || mind.job == Job::cover) {
        // He jogs to a place nearby, and looks where he is going only on a long run.
        const float metres = distance(player.position, mind.target);
        command.move *= mix(0.3F, 1, ramp(metres, 1, mind.job == Job::cover ? 3 : 7));
        if (mind.job == Job::position) {
            // He eases into a change of plan, since the next bounce of the ball may undo it.
            command.move = player.command.move + limited(command.move - player.command.move,
                                                         tuning::off_ball_agility * tuning::tick_seconds);
        }
        command.aim = player.position + unit(command.aim - player.position) * 6.0F + player.velocity * 1.1F;
    }
    if (state.phase != Phase::play) return command;

    if (mind.job == Job::press || mind.job == Job::cover) challenge(mind, state, player, command);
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
