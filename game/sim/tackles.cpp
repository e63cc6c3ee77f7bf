#include "game/sim/tackles.hpp"

#include "game/sim/rules.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {
namespace {

bool ball_can_be_won(const State& state, const Player& player) {
    if (state.ball.position.z > tuning::volley_height || state.tick < player.no_touch_until) return false;
    if (loose(state)) return true;
    const Possession& possession = state.possession;
    return !possession.in_hands && team_of(possession.owner) != player.team &&
           state.tick - possession.since >= tuning::settle_ticks && !shielded(state, player.position);
}

bool from_behind(const Player& tackler, const Player& victim) {
    return dot(unit(victim.position - tackler.position), unit(victim.velocity, victim.facing)) > 0.75F;
}

void resolve_lunge(State& state, Player& player) {
    if (within(player.position, ball_place(state), tuning::tackle_reach) && ball_can_be_won(state, player)) {
        give_ball(state, player);
        player.played_ball = true;
        announce(state, EventKind::tackle, player.index, 0.6F);
        return;
    }
    if (loose(state) || team_of(state.possession.owner) == player.team) return;
    Player& owner = state.players[state.possession.owner];
    const vec2 gap = owner.position - player.position;
    const bool hit = length(gap) < 2 * player_radius + 0.05F &&
                     dot(player.velocity - owner.velocity, unit(gap)) > tuning::charge_speed;
    if (hit && shielded(state, player.position)) call_foul(state, player, owner, false);
}

void resolve_slide(State& state, Player& player) {
    const vec2 boot = player.position + player.facing * tuning::slide_boot;
    const vec2 ball = ball_place(state);
    if (within(nearest_on_segment(ball, player.position, boot), ball, tuning::slide_reach) &&
        ball_can_be_won(state, player)) {
        note_deflection(state, player);
        const vec2 direction = unit(player.facing * 2.0F + unit(ball - player.position));
        state.ball.velocity = {direction * (length(player.velocity) * 0.7F + 4), 2};
        player.played_ball = true;
        player.no_touch_until = state.tick + tuning::glide_ticks;
        announce(state, EventKind::tackle, player.index);
        return;
    }
    // Advantage: a whistle would rob the other side of a shot that is on its way.
    const int shooter = state.open_shot.shooter;
    if (state.flight.kind == KickKind::shot && shooter != nobody && team_of(shooter) != player.team) return;
    for (const Player& opponent : squad(state, 1 - player.team)) {
        if (!opponent.present || grounded(opponent) ||
            !within(boot, opponent.position, player_radius + 0.15F))
            continue;
        const bool reckless = from_behind(player, opponent) || !within(opponent.position, ball, 7);
        call_foul(state, player, state.players[opponent.index], reckless);
        return;
    }
}

}  // namespace

bool shielded(const State& state, vec2 from) {
    if (loose(state)) return false;
    const vec2 body = state.players[state.possession.owner].position;
    return within(nearest_on_segment(body, from, ball_place(state)), body, player_radius);
}

void start_tackle(State& state, Player& player) {
    // Near the ball he goes for it, wherever he was looking.
    const vec2 ball = ball_place(state) + flat(state.ball.velocity) * 0.1F;
    if (within(ball, player.position, 4.5F)) player.facing = unit(ball - player.position, player.facing);
    start_action(player, Action::tackle, tuning::tackle_ticks);
}

void start_slide(State& state, Player& player) {
    vec2 direction = unit(player.command.move, player.facing);
    // Eight keyboard directions are too few to hit a ball with, so a slide that is nearly at it is at it.
    const vec2 to_ball = ball_place(state) + flat(state.ball.velocity) * 0.22F - player.position;
    if (length(to_ball) < 6 && dot(unit(to_ball), direction) > 0.88F) direction = unit(to_ball);
    player.facing = direction;
    player.velocity = direction * tuning::slide_speed;
    start_action(player, Action::slide, tuning::slide_ticks);
    announce(state, EventKind::slide, player);
}

void resolve_tackles(State& state) {
    for (Player& player : state.players) {
        if (state.phase != Phase::play) return;
        if (!player.present || player.played_ball) continue;
        if (player.action == Action::tackle && player.action_ticks < tuning::lunge_ticks)
            resolve_lunge(state, player);
        if (player.action == Action::slide && player.action_ticks < tuning::glide_ticks)
            resolve_slide(state, player);
    }
}

}  // namespace rotofoot::sim
