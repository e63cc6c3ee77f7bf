#include "game/sim/buttons.hpp"

#include "game/sim/aiming.hpp"
#include "game/sim/keeping.hpp"
#include "game/sim/kicks.hpp"
#include "game/sim/tackles.hpp"

namespace rotofoot::sim {
namespace {

struct Presses {
    bool shoot, pass, slide;
};

void continue_charge(State& state, Player& player) {
    if (player.charging == KickKind::shot ? player.command.shoot : player.command.pass) {
        player.charge_ticks = std::min(player.charge_ticks + 1, tuning::full_charge_ticks);
        return;
    }
    const Kick kick = charged_kick(player);
    player.charging = KickKind::none;
    if (has_ball(state, player)) {
        take_kick(state, player, kick);
    } else {
        player.queued = kick;
        player.queued_until = state.tick + tuning::first_time_ticks;
    }
}

void begin_charge(Player& player, const Presses& pressed) {
    if (!pressed.shoot && !pressed.pass) return;
    player.charging = pressed.shoot ? KickKind::shot : KickKind::pass;
    player.charge_ticks = 0;
}

bool may_dive(const State& state, const Player& player) {
    if (!player.keeper || has_ball(state, player)) return false;
    if (state.phase == Phase::penalty) return restart_ready(state) && player.team != state.restart.team;
    return state.phase == Phase::play && in_own_box(state, player.team, player.position);
}

void press(State& state, Player& player, const Presses& pressed) {
    const bool challenging = state.phase == Phase::play && !has_ball(state, player);
    if (may_dive(state, player)) {
        start_dive(state, player);
    } else if (challenging && pressed.slide) {
        start_slide(state, player);
    } else if (has_ball(state, player) || ball_arriving(state, player)) {
        begin_charge(player, pressed);
    } else if (challenging && pressed.shoot) {
        start_tackle(state, player);
    }
}

}  // namespace

void obey(State& state, Player& player, const Command& command) {
    // A taker who is already holding a button when the restart becomes ready starts his kick with it.
    const bool just_ready =
        restart_ready(state) && has_ball(state, player) && state.tick == state.restart.ready_since + 1;
    const Command before = just_ready ? Command{} : player.command;
    const Presses pressed{command.shoot && !before.shoot, command.pass && !before.pass,
                          command.slide && !before.slide};
    player.command = command;

    const bool busy = grounded(player) || (player.action == Action::tackle && !player.played_ball);
    if (command.cancel || busy) {
        player.charging = KickKind::none;
        player.queued_until = long_ago;
        return;
    }
    if (player.charging != KickKind::none) continue_charge(state, player);
    const bool free = player.charging == KickKind::none || pressed.slide;
    if (free && (pressed.shoot || pressed.pass || pressed.slide)) press(state, player, pressed);
}

}  // namespace rotofoot::sim
