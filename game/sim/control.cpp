#include "game/sim/control.hpp"

#include "game/sim/keeping.hpp"
#include "game/sim/kicks.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {
namespace {

void hold_ball(State& state, Player& keeper) {
    const Pitch& pitch = state.pitch;
    const vec2 box_centre{-forward(state, keeper.team) * (pitch.half_length - pitch.box_depth / 2), 0};
    const vec2 in_box =
        box_centre + clamped(keeper.position - box_centre, pitch.box_depth / 2, pitch.box_half_width);
    keeper.position += limited(in_box - keeper.position, 0.15F);
    const vec2 hands = inside_pitch(state, keeper.position + keeper.facing * 0.75F, 0);
    const vec2 ball = ball_place(state);
    state.ball.position = {ball + limited(hands - ball, 0.25F), mix(state.ball.position.z, 0.6F, 0.2F)};
    state.ball.velocity = {keeper.velocity, 0};
    if (keeper.action == Action::run) start_action(keeper, Action::hold);
}

/// Each touch sends the ball ahead, and the player catches up with it for the next.
void dribble(State& state, const Player& player) {
    Possession& possession = state.possession;
    const float speed = length(player.velocity);
    const float stride = possession.long_touch ? tuning::sprint_touch_stride : tuning::touch_stride;
    possession.touch_progress += speed * tuning::tick_seconds / stride;
    if (possession.touch_progress >= 1) {
        possession.touch_progress = 0;
        possession.long_touch = player.sprinting;
        announce(state, EventKind::touch, player.index, player.sprinting ? 0.35F : 0.2F);
    }
    const float t = possession.touch_progress;
    const float touch = possession.long_touch ? tuning::sprint_touch_length : tuning::touch_length;
    const float ahead = tuning::carry_distance + touch * 4 * t * (1 - t) * ramp(speed, 0, 6);
    possession.side =
        turned_towards(possession.side, player.facing, tuning::orbit_rate * tuning::tick_seconds / ahead);
    const vec2 gap = player.position + possession.side * ahead - ball_place(state);
    state.ball.velocity = {player.velocity + limited(gap * 22.0F, 11), state.ball.velocity.z};
    if (!within(player.position, ball_place(state), tuning::lost_distance) || grounded(player)) {
        possession.owner = nobody;
    }
}

bool wants_first_time(const State& state, const Player& player) {
    const bool high = state.ball.position.z > tuning::volley_height;
    return state.tick <= player.queued_until || (high && player.charging != KickKind::none);
}

float closing_speed(const State& state, const Player& player) {
    return length(flat(state.ball.velocity) - player.velocity * 0.5F);
}

bool too_hot(const State& state, const Player& player) {
    return closing_speed(state, player) >
           (state.flight.kind == KickKind::shot ? tuning::shot_control_speed : tuning::control_speed);
}

bool passed_to(const State& state, const Player& player) {
    const Flight& flight = state.flight;
    return flight.receiver == player.index || (flight.receiver == nobody && flight.kind == KickKind::pass &&
                                               team_of(flight.kicker) == player.team);
}

/// How near the ball must be for this player to touch it. 0 when he cannot.
float reach_of(const State& state, const Player& player) {
    const float height = state.ball.position.z;
    if (state.tick < player.no_touch_until) return 0;
    if (!loose(state)) {
        const Possession& possession = state.possession;
        const bool open = !possession.in_hands && team_of(possession.owner) != player.team &&
                          !grounded(player) && state.tick - possession.since >= tuning::steal_ticks;
        return open ? tuning::steal_reach : 0;
    }
    if (grounded(player)) return height < tuning::volley_height ? player_radius + 0.2F : 0;
    if (wants_first_time(state, player)) return height < tuning::jump_height ? tuning::first_time_reach : 0;
    if (height > tuning::body_height) return 0;
    if (height > tuning::chest_height) return player_radius;
    if (passed_to(state, player)) return tuning::easy_reach;
    if (too_hot(state, player)) return tuning::block_reach;
    return mix(tuning::easy_reach, tuning::hard_reach, ramp(closing_speed(state, player), 7, 15));
}

void block(State& state, Player& player) {
    Ball& ball = state.ball;
    const vec2 normal = unit(ball_place(state) - player.position);
    const float into = -dot(flat(ball.velocity) - player.velocity, normal);
    if (into <= 0) return;
    const vec2 rebound = (flat(ball.velocity) + normal * (into * 1.35F)) * 0.75F;
    ball.velocity = {rebound, std::abs(ball.velocity.z) * 0.3F + state.random.between(0, 0.3F) * into};
    note_deflection(state, player);
    player.no_touch_until = state.tick + tuning::kick_ticks / 2;
    announce(state, EventKind::touch, player.index, into / tuning::hard_shot_speed);
}

void touch_ball(State& state, Player& player) {
    const bool stolen = !loose(state);
    if (!stolen && !grounded(player) && wants_first_time(state, player)) {
        take_kick(state, player, state.tick <= player.queued_until ? player.queued : charged_kick(player));
        return;
    }
    const bool tame = stolen || passed_to(state, player) || !too_hot(state, player);
    if (!tame || grounded(player) || state.ball.position.z > tuning::chest_height) {
        block(state, player);
        return;
    }
    give_ball(state, player);
    player.played_ball = true;
    announce(state, stolen ? EventKind::tackle : EventKind::touch, player.index, 0.4F);
}

}  // namespace

void move_ball(State& state) {
    if (!loose(state)) {
        Player& owner = state.players[state.possession.owner];
        if (state.possession.in_hands) {
            hold_ball(state, owner);
            return;
        }
        dribble(state, owner);
    }
    const float bounce = fly(state.ball, surface(state), tuning::tick_seconds);
    roll(state.ball);
    if (bounce > 2.5F) announce(state, EventKind::bounce, nobody, bounce / 16);
    const auto impact = rebound(state.ball, state.pitch);
    if (!impact || impact->speed < 2 || !loose(state)) return;
    announce(state, impact->kind, nobody, impact->speed / tuning::hard_shot_speed);
    ShotOutcome& outcome = state.open_shot.shot.outcome;
    if (impact->kind == EventKind::woodwork && outcome == ShotOutcome::missed)
        outcome = ShotOutcome::woodwork;
}

void contest_ball(State& state) {
    for (int team = 0; team < 2; ++team) {
        if (handle_ball(state, state.players[team * max_team_size])) return;
    }
    if (state.period == Period::shoot_out) return;

    const vec2 ball = ball_place(state);
    float nearest = loose(state) ? tuning::first_time_reach
                                 : distance(ball, state.players[state.possession.owner].position);
    Player* first = nullptr;
    for (Player& player : state.players) {
        if (!player.present || !within(player.position, ball, nearest)) continue;
        const float metres = distance(player.position, ball);
        if (metres >= reach_of(state, player)) continue;
        nearest = metres;
        first = &player;
    }
    if (first != nullptr) touch_ball(state, *first);
}

}  // namespace rotofoot::sim
