#include "game/play/match_state.hpp"
#include "game/sim/aiming.hpp"
#include "game/sim/kicks.hpp"

namespace rotofoot::play {
namespace {

float in_seconds(int ticks) {
    return static_cast<float>(ticks) / sim::ticks_per_second;
}

replay::Figure figure_of(const sim::Player& player) {
    return {.present = player.present || player.walking_off,
            .keeper = player.keeper,
            .booked = player.booked,
            .team = static_cast<std::uint8_t>(player.team),
            .shirt = static_cast<std::uint8_t>(player.index % sim::max_team_size + 1),
            .action = player.action,
            .progress = static_cast<float>(player.action_ticks) /
                        static_cast<float>(std::max(1, player.action_length)),
            .position = player.position,
            .velocity = player.velocity,
            .facing = player.facing,
            .stride = player.stride};
}

replay::Seat seat_view(const sim::State& game, const Seat& seat) {
    if (seat.player == sim::nobody || !game.players[seat.player].present) return {};
    const sim::Player& player = game.players[seat.player];
    const sim::Kick kick = sim::charged_kick(player);
    const bool can_pass = (sim::has_ball(game, player) || game.flight.receiver == player.index) &&
                          game.phase != sim::Phase::penalty && kick.kind != sim::KickKind::shot;
    return {
        .player = static_cast<std::int8_t>(player.index),
        .pass_target = static_cast<std::int8_t>(can_pass ? sim::pass_target(game, player) : sim::nobody),
        .shot_charge = kick.kind == sim::KickKind::shot ? kick.power : static_cast<float>(seat.set_to_dive),
        .lob_charge = kick.kind == sim::KickKind::lob ? kick.power : 0,
        .stamina = player.stamina};
}

}  // namespace

replay::Snapshot snapshot(const Match& match) {
    const sim::State& game = match.state().game;
    const sim::Ball& ball = game.ball;
    const bool in_flight = game.phase == sim::Phase::play && sim::loose(game);
    replay::Snapshot out{
        .tick = game.tick,
        .phase = game.phase,
        .period = game.period,
        .phase_seconds = in_seconds(sim::phase_ticks(game)),
        .seconds_left = in_seconds(std::max(0, game.ticks_left)),
        .restart_team = static_cast<std::uint8_t>(game.restart.team),
        .home_attacks_right = game.home_attacks_right,
        .shoot_out = {game.penalties.taken, game.penalties.scored},
        .ball = {.position = ball.position,
                 .velocity = ball.velocity,
                 .rolled = ball.rolled,
                 .turn = ball.turn,
                 .landing = in_flight ? sim::landing(ball, sim::surface(game)) : std::nullopt,
                 .owner = static_cast<std::int8_t>(game.possession.owner)},
        .referee = figure_of(game.referee)};
    for (int team = 0; team < 2; ++team) {
        out.score[team] = static_cast<std::uint8_t>(std::min(game.statistics[team].goals, 255));
    }
    std::ranges::transform(game.players, out.players.begin(), figure_of);
    std::ranges::transform(match.state().seats.taken(), out.seats.begin(),
                           [&](const Seat& seat) { return seat_view(game, seat); });
    return out;
}

}  // namespace rotofoot::play
