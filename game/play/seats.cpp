#include "game/play/seats.hpp"

#include <utility>

#include "game/play/switching.hpp"
#include "game/sim/aiming.hpp"

namespace rotofoot::play {
namespace {

sim::vec2 finite(sim::vec2 v, float limit) {
    return std::isfinite(v.x) && std::isfinite(v.y) ? sim::clamped(v, limit, limit) : sim::vec2{};
}

/// What was held for the last player means nothing to this one, until it has been let go.
sim::Command without_stale_buttons(Seat& seat, sim::Command command) {
    for (const auto button : {&sim::Command::shoot, &sim::Command::pass, &sim::Command::slide}) {
        seat.stale.*button = seat.stale.*button && command.*button;
        command.*button = command.*button && !(seat.stale.*button);
    }
    if (sim::dot(sim::unit(command.move, {}), sim::unit(seat.stale.move, {})) < 0.9F) seat.stale.move = {};
    return command;
}

/// The receiver of a pass goes to meet it, unless the person has since chosen to steer away.
void meet_pass(const Seat& seat, const sim::Command& computer, sim::Command& command) {
    const bool steering = sim::length(command.move) > 0.2F && seat.stale.move == sim::vec2{};
    if (steering && sim::dot(sim::unit(command.move), computer.move) < -0.5F) return;
    command.move = computer.move;
    command.sprint = command.sprint || computer.sprint;
}

/// Nobody can tell when a penalty will be struck, so a dive that is asked for early waits for it.
void hold_dive(const sim::State& game, Seat& seat, sim::Command& command) {
    const sim::Player& player = game.players[seat.player];
    if (game.phase != sim::Phase::penalty || !player.keeper || player.team == game.restart.team) {
        if (!std::exchange(seat.set_to_dive, false)) return;
        command = {.move = {0, command.move.y}, .aim = {player.position.x, command.aim.y}, .slide = true};
        return;
    }
    seat.set_to_dive =
        !command.cancel && (seat.set_to_dive || command.shoot || command.pass || command.slide);
    command.shoot = command.pass = command.slide = false;
}

/// A restart, or a ball in the keeper's hands, that has waited too long is left to the computer.
/// A person who is already winding up gets a second more.
bool out_of_patience(const sim::State& game, const sim::Player& player, const Seat& seat) {
    const bool waiting =
        sim::has_ball(game, player) && (game.phase != sim::Phase::play || game.possession.in_hands);
    const bool winding_up = player.charging != sim::KickKind::none && seat.in_charge_at == game.tick - 1;
    // People who never score would keep a shoot-out going for ever.
    if (game.penalties.taken[1] >= sim::tuning::penalty_rounds_for_people) return waiting;
    const int patience = sim::tuning::patience_ticks + (winding_up ? sim::ticks_per_second : 0);
    return waiting && game.tick - game.possession.since > patience;
}

}  // namespace

void apply_seat(MatchState& match, Seat& seat, const sim::Command& given) {
    const sim::State& game = match.game;
    const bool pressed_pass = given.pass && !seat.previous.pass;
    seat.previous = given;
    if (seat.player == sim::nobody || (game.phase != sim::Phase::play && !sim::is_restart(game.phase)))
        return;
    if (pressed_pass && !sim::ball_arriving(game, game.players[seat.player]))
        switch_player(match.seats, seat, game);

    const sim::Player& player = game.players[seat.player];
    if (out_of_patience(game, player, seat)) return;
    seat.in_charge_at = game.tick;

    sim::Command command = without_stale_buttons(seat, given);
    command.move = finite(command.move, 1);
    command.aim = finite(command.aim, 500);
    command.sweep = finite(command.sweep, 50);
    hold_dive(game, seat, command);
    const bool meeting = player.keeper || match.brain.minds[player.index].job == ai::Job::chase;
    if (game.flight.receiver == player.index && meeting)
        meet_pass(seat, match.commands[player.index], command);
    // The computer may have been half-way through a kick with him.
    command.cancel = command.cancel || game.tick == seat.switched_at;
    if (seat.former_player != sim::nobody && game.flight.kicker == seat.former_player) {
        match.commands[seat.former_player].sweep = command.sweep;
    }
    match.commands[player.index] = command;
    // Whatever the computer meant to do with him, it must think afresh if it gets him back.
    match.brain.minds[player.index].intent = {};
}

}  // namespace rotofoot::play
