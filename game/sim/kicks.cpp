#include "game/sim/kicks.hpp"

#include "game/sim/aiming.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {
namespace {

struct Launch {
    vec3 velocity;
    int receiver = nobody;
    float bend = 1;
};

/// How a kick is struck.
struct Contact {
    bool thrown;
    bool headed;
    float twist;        // 0 when the ball is on the side it is kicked to, 1 for a back-heel.
    float awkwardness;  // 0 to about 2.
};

Contact contact_of(const State& state, const Player& player) {
    const bool first_time = loose(state);
    const bool dribbling = !first_time && state.phase == Phase::play && !state.possession.in_hands;
    const float twist =
        dribbling ? ramp(dot(state.possession.side, aim_direction(state, player)), 0.3F, -1) : 0;
    return {.thrown = state.phase == Phase::throw_in,
            .headed = first_time && state.ball.position.z > tuning::header_height,
            .twist = twist,
            .awkwardness = twist * 1.5F + (first_time ? 0.7F : 0) + (player.sprinting ? 0.5F : 0)};
}

int nearest_mate(const State& state, const Player& player, vec2 point, float range) {
    int nearest = nobody;
    for (const Player& mate : squad(state, player.team)) {
        const float metres = distance(mate.position, point);
        if (!outfield(mate) || mate.index == player.index || metres >= range) continue;
        range = metres;
        nearest = mate.index;
    }
    return nearest;
}

/// The velocity that brings the ball down at `target` after so many seconds.
vec3 arc_to(const Ball& ball, vec2 target, float seconds) {
    return {(target - flat(ball.position)) / carry(seconds),
            tuning::gravity * seconds / 2 - ball.position.z / seconds};
}

Launch launch_shot(State& state, const Player& player, float power, const Contact& contact) {
    const float spread = tuning::shot_error * (0.5F + power) + tuning::awkward_error * contact.awkwardness;
    const vec2 direction = turned(shot_direction(state, player), state.random.error(spread));
    const float speed = mix(tuning::soft_shot_speed, tuning::hard_shot_speed, power) *
                        mix(1, tuning::back_heel_pace, contact.twist) *
                        (contact.headed ? tuning::header_pace : 1);
    // A ball struck from a height is kept down.
    const float lift = mix(tuning::soft_shot_lift, tuning::hard_shot_lift, power) - state.ball.position.z * 2;
    return {.velocity = {direction * speed, lift + state.random.error(spread * 22)},
            .bend = mix(1, tuning::hard_shot_bend, power)};
}

Launch launch_pass(State& state, const Player& player, const Contact& contact) {
    const vec2 ball = ball_place(state);
    const int receiver = pass_target(state, player);
    const float into_space = std::clamp(distance(ball, player.command.aim) - 8, 1.0F, 16.0F);
    const GroundPass pass = receiver == nobody
                                ? pass_to_point(state, ball + aim_direction(state, player) * into_space)
                                : pass_to_player(state, state.players[receiver]);
    const float error = state.random.error(tuning::awkward_error * contact.awkwardness);
    return {.velocity = {turned(unit(pass.target - ball), error) * pass.speed, 0},
            .receiver = receiver == nobody ? nearest_mate(state, player, player.command.aim, 7) : receiver,
            .bend = tuning::pass_bend};
}

/// Where a lob or a throw is meant to land: at the aim, or with the team-mate who is picked out.
vec2 lob_target(const State& state, const Player& player, Kick kick) {
    const Command& command = player.command;
    const vec2 ball = ball_place(state);
    const int mate = command.rough_aim || kick.kind == KickKind::pass ? pass_target(state, player) : nobody;
    if (mate != nobody) return pass_to_player(state, state.players[mate]).target;
    const float metres =
        command.rough_aim ? mix(13, 28, kick.power) : std::max(4.0F, distance(ball, command.aim));
    return ball + aim_direction(state, player) * metres;
}

Launch launch_lob(State& state, const Player& player, Kick kick, const Contact& contact) {
    const vec2 ball = ball_place(state);
    const float longest = contact.thrown || contact.headed ? tuning::longest_throw : tuning::longest_lob;
    vec2 target = ball + limited(lob_target(state, player, kick) - ball, longest);
    if (contact.thrown) target = inside_pitch(state, target, 1.5F);
    const float metres = distance(ball, target);
    const float spread = metres * (0.015F + tuning::awkward_error * contact.awkwardness);
    target.x += state.random.error(spread);
    target.y += state.random.error(spread);
    const float seconds = contact.thrown ? 0.4F + metres * 0.04F : lob_seconds(metres, kick.power);
    return {.velocity = arc_to(state.ball, target, seconds),
            .receiver = nearest_mate(state, player, target, 10),
            .bend = contact.thrown ? 0 : 0.5F};
}

/// A hard kick that is nowhere near the goal is a clearance, and no shot.
bool at_goal(const State& state, const Player& player) {
    const auto crossing = goal_line_crossing(state, player.team, unit(flat(state.ball.velocity)));
    return crossing && std::abs(*crossing) < state.pitch.box_half_width &&
           within(ball_place(state), target_goal(state, player.team), 34);
}

EventKind event_for(KickKind kind, const Contact& contact) {
    if (contact.headed) return EventKind::header;
    if (contact.thrown || kind == KickKind::pass) return EventKind::pass;
    return kind == KickKind::shot ? EventKind::shot : EventKind::lob;
}

}  // namespace

Kick charged_kick(const Player& player) {
    const auto held = static_cast<float>(player.charge_ticks);
    if (player.charging == KickKind::shot) return {KickKind::shot, ramp(held, 0, tuning::full_charge_ticks)};
    if (player.charging == KickKind::none || player.charge_ticks <= tuning::tap_ticks)
        return {player.charging, 0};
    return {KickKind::lob, ramp(held, tuning::tap_ticks, tuning::full_charge_ticks)};
}

void take_kick(State& state, Player& player, Kick kick) {
    const Contact contact = contact_of(state, player);
    if (kick.kind == KickKind::shot && contact.thrown) kick.kind = KickKind::lob;
    if (kick.kind == KickKind::shot && loose(state))
        kick.power = std::max(kick.power, tuning::first_time_power);
    Launch launch{};
    if (kick.kind == KickKind::shot) {
        launch = launch_shot(state, player, kick.power, contact);
    } else if (kick.kind == KickKind::lob || contact.thrown) {
        launch = launch_lob(state, player, kick, contact);
    } else {
        launch = launch_pass(state, player, contact);
    }

    note_play(state, player);
    state.ball.velocity = launch.velocity;
    state.flight = {kick.kind, player.index, launch.receiver, contact.thrown, launch.bend};
    if (kick.kind != KickKind::shot) {
        if (state.period != Period::shoot_out) ++state.statistics[player.team].passes;
    } else if (at_goal(state, player)) {
        state.open_shot = {player.index, {attacking_view(state, player.team, ball_place(state))}};
    }

    const Action stroke = contact.headed ? Action::header : Action::kick;
    start_action(player, contact.thrown ? Action::throw_in : stroke, tuning::kick_ticks);
    player.charging = KickKind::none;
    player.queued_until = long_ago;
    player.no_touch_until = state.tick + tuning::kick_ticks;
    announce(state, event_for(kick.kind, contact), player.index,
             length(flat(launch.velocity)) / tuning::hard_shot_speed);
}

void apply_aftertouch(State& state) {
    const Flight& flight = state.flight;
    if (flight.kicker == nobody || state.tick - state.last_touch.tick > tuning::aftertouch_ticks) return;
    Ball& ball = state.ball;
    const float sideways = cross(unit(flat(ball.velocity)), state.players[flight.kicker].command.sweep);
    const float most = tuning::top_spin * flight.bend;
    ball.spin = std::clamp(ball.spin + most * sideways / tuning::full_sweep, -most, most);
}

}  // namespace rotofoot::sim
