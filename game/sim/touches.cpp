#include "game/sim/touches.hpp"

namespace rotofoot::sim {

void note_deflection(State& state, const Player& player) {
    if (!loose(state) && !has_ball(state, player)) {
        Player& loser = state.players[state.possession.owner];
        loser.no_touch_until = loser.stumble_until = state.tick + tuning::stumble_ticks;
        loser.charging = KickKind::none;
    }
    ShotOutcome& outcome = state.open_shot.shot.outcome;
    if (!player.keeper && state.flight.kind == KickKind::shot && outcome == ShotOutcome::missed)
        outcome = ShotOutcome::blocked;
    state.possession.owner = nobody;
    state.possession.in_hands = false;
    state.flight = {};
    state.ball.spin = 0;
    state.last_touch = {player.index, state.tick, ball_place(state)};
}

void note_play(State& state, const Player& player) {
    const Flight& flight = state.flight;
    const bool passed = flight.kind == KickKind::pass || flight.kind == KickKind::lob;
    if (passed && flight.kicker != player.index && team_of(flight.kicker) == player.team) {
        ++state.statistics[player.team].passes_completed;
    }
    note_deflection(state, player);
    settle_shot(state);
}

void give_ball(State& state, Player& player, bool in_hands) {
    note_play(state, player);
    state.possession = {.owner = player.index,
                        .in_hands = in_hands,
                        .since = state.tick,
                        .side = unit(ball_place(state) - player.position, player.facing)};
    state.ball.velocity = {player.velocity, std::min(0.0F, state.ball.velocity.z) * 0.3F};
}

void settle_shot(State& state) {
    const OpenShot open = state.open_shot;
    state.open_shot = {};
    if (open.shooter == nobody || state.period == Period::shoot_out) return;
    TeamStatistics& team = state.statistics[team_of(open.shooter)];
    ++team.shots;
    if (open.shot.outcome == ShotOutcome::goal || open.shot.outcome == ShotOutcome::saved) ++team.on_target;
    team.shot_map.add(open.shot);
}

}  // namespace rotofoot::sim
