#include "game/play/switching.hpp"

#include "game/ai/reading.hpp"

namespace rotofoot::play {
namespace {

using sim::nobody;

bool controlled(const Seats& seats, int player) {
    return std::ranges::any_of(seats.taken(), [&](const Seat& seat) { return seat.player == player; });
}

void take_control(Seat& seat, int player, const sim::State& game) {
    if (player == seat.player) return;
    seat.former_player = seat.player;
    seat.player = player;
    seat.switched_at = game.tick;
    seat.stale = seat.previous;
    seat.set_to_dive = false;
}

/// How soon a player could be at the ball. When defending, being on the wrong side of it counts against him.
float seconds_to_ball(const sim::State& game, const ai::Forecast& path, const sim::Player& player) {
    if (sim::loose(game)) return ai::meeting(game, path, player).seconds;
    const sim::vec2 ball = sim::ball_place(game) + game.players[game.possession.owner].velocity * 0.3F;
    const float behind = (player.position.x - ball.x) * sim::forward(game, player.team);
    return sim::distance(player.position, ball) / sim::tuning::run_speed + 0.3F * sim::ramp(behind, 0, 4);
}

struct Candidate {
    int player = nobody;
    float seconds = 1e9F;
};

Candidate nearest_free(const Seats& seats, const sim::State& game, const ai::Forecast& path, int team) {
    Candidate best;
    for (const sim::Player& player : sim::squad(game, team)) {
        if (!sim::outfield(player) || controlled(seats, player.index)) continue;
        const float seconds = seconds_to_ball(game, path, player);
        if (seconds < best.seconds) best = {player.index, seconds};
    }
    return best;
}

/// The one player of a team who must be in a person's hands now, or `nobody`.
int key_player(const sim::State& game, int team) {
    const bool penalty = game.phase == sim::Phase::penalty || game.period == sim::Period::shoot_out;
    if (penalty) return team == game.restart.team ? game.restart.taker : sim::keeper_of(game, team).index;
    int player = sim::loose(game) ? game.flight.receiver : game.possession.owner;
    if (sim::is_restart(game.phase)) player = game.restart.taker;
    return player != nobody && sim::team_of(player) == team ? player : nobody;
}

/// The key player goes to the person who passed to him, or else to the nearest. In a shoot-out they take
/// turns.
Seat* seat_for(Seats& seats, const sim::State& game, int player) {
    Seat* best = nullptr;
    float least = 1e9F;
    int people = 0;
    const int team = sim::team_of(player);
    for (const Seat& seat : seats.taken()) people += seat.setup.team == team ? 1 : 0;
    int place = 0;
    for (Seat& seat : seats.taken()) {
        if (seat.setup.team != team) continue;
        float cost = 0;
        if (game.period == sim::Period::shoot_out) {
            cost = place++ == game.penalties.taken[game.restart.team] % people ? 0 : 1;
        } else if (seat.player != nobody && seat.player != game.flight.kicker) {
            cost = 1 + sim::distance(game.players[seat.player].position, game.players[player].position);
        }
        if (cost >= least) continue;
        least = cost;
        best = &seat;
    }
    return best;
}

/// A person stays with a keeper who faced a penalty until the shot has arrived.
bool must_leave(const Seat& seat, const sim::State& game) {
    if (seat.player == nobody || !game.players[seat.player].present) return true;
    const sim::Player& player = game.players[seat.player];
    const bool shot_coming = game.open_shot.shooter != nobody && game.flight.kind == sim::KickKind::shot;
    return player.keeper && seat.player != key_player(game, player.team) && !shot_coming &&
           !sim::diving(player);
}

bool may_switch(const Seat& seat, const sim::State& game) {
    const sim::Player& player = game.players[seat.player];
    const bool watching_shot = game.flight.kind == sim::KickKind::shot && game.flight.kicker == player.index;
    const bool busy = player.charging != sim::KickKind::none || game.tick <= player.queued_until;
    return seat.setup.automatic_switching && !busy && !watching_shot && !player.keeper &&
           !sim::practising(game) && game.tick - seat.switched_at >= sim::tuning::switch_rest_ticks &&
           key_player(game, player.team) == nobody;
}

void switch_if_nearer(Seats& seats, Seat& seat, const sim::State& game) {
    const ai::Forecast path = ai::forecast(game);
    const Candidate best = nearest_free(seats, game, path, seat.setup.team);
    // With several people on a side, it is enough that one of them is near.
    for (const Seat& other : seats.taken()) {
        if (other.setup.team != seat.setup.team || other.player == nobody) continue;
        const float seconds = seconds_to_ball(game, path, game.players[other.player]);
        const bool going_back =
            best.player == seat.former_player && game.tick - seat.switched_at < sim::tuning::ticks(1.5F);
        if (best.seconds * 1.2F + sim::tuning::switch_margin * (going_back ? 2.0F : 1.0F) > seconds) return;
    }
    take_control(seat, best.player, game);
}

}  // namespace

void follow_ball(Seats& seats, const sim::State& game) {
    if (game.phase != sim::Phase::play && !sim::is_restart(game.phase)) return;
    for (int team = 0; team < 2; ++team) {
        const int player = key_player(game, team);
        if (player == nobody || controlled(seats, player)) continue;
        Seat* seat = seat_for(seats, game, player);
        if (seat == nullptr) continue;
        const bool charging =
            seat->player != nobody && game.players[seat->player].charging != sim::KickKind::none;
        if (!charging) take_control(*seat, player, game);
    }
    for (Seat& seat : seats.taken()) {
        if (must_leave(seat, game)) {
            const int free = nearest_free(seats, game, ai::forecast(game), seat.setup.team).player;
            const sim::Player& keeper = sim::keeper_of(game, seat.setup.team);
            // With more people than outfield players, one goes in goal and any others wait.
            const bool in_goal =
                keeper.present && (seat.player == keeper.index || !controlled(seats, keeper.index));
            take_control(seat, free == nobody && in_goal ? keeper.index : free, game);
        } else if (game.tick % 6 == 0 && may_switch(seat, game)) {
            switch_if_nearer(seats, seat, game);
        }
    }
}

void switch_player(Seats& seats, Seat& seat, const sim::State& game) {
    if (seat.player == key_player(game, seat.setup.team)) return;
    const int player = nearest_free(seats, game, ai::forecast(game), seat.setup.team).player;
    if (player != nobody) take_control(seat, player, game);
}

}  // namespace rotofoot::play
