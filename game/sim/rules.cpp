#include "game/sim/rules.hpp"

#include "game/sim/restarts.hpp"

namespace rotofoot::sim {
namespace {

void show_card(State& state, Player& offender) {
    const auto team = squad(state, offender.team);
    // A team keeps its keeper and one other, so that the match can go on.
    const bool can_go = !offender.keeper && std::count_if(team.begin(), team.end(), outfield) > 1;
    TeamStatistics& statistics = state.statistics[offender.team];
    if (offender.booked && can_go) {
        offender.present = false;
        offender.walking_off = true;
        ++statistics.red_cards;
        announce(state, EventKind::red_card, offender);
    } else if (!offender.booked) {
        offender.booked = true;
        ++statistics.yellow_cards;
        announce(state, EventKind::yellow_card, offender);
    }
}

void award_goal(State& state, int team) {
    OpenShot& open = state.open_shot;
    const Touch& touch = state.last_touch;
    // A shot that goes in off an opponent is still the shooter's goal.
    if (open.shooter == nobody || team_of(open.shooter) != team) {
        open = {};
        if (team_of(touch.player) == team) open = {touch.player, {attacking_view(state, team, touch.place)}};
    }
    open.shot.outcome = ShotOutcome::goal;
    const bool own = open.shooter == nobody;
    const int scorer = open.shooter;
    ++state.statistics[team].goals;
    if (own) ++state.statistics[team].own_goals;
    announce(state, own ? EventKind::own_goal : EventKind::goal, own ? touch.player : scorer);
    state.events.back().team = static_cast<std::int8_t>(team);
    enter_phase(state, Phase::goal);
    state.restart = {.team = team, .taker = scorer};
}

void judge_goal_line(State& state) {
    const Pitch& pitch = state.pitch;
    const vec2 ball = ball_place(state);
    const vec2 corner{sign(ball.x), sign(ball.y)};
    const int attackers = forward(state, 0) == corner.x ? 0 : 1;
    if (ball_in_goal(state) && !state.flight.thrown) {
        award_goal(state, attackers);
        return;
    }
    if (state.open_shot.shooter != nobody && std::abs(ball.y) < pitch.goal_half_width + 2) {
        announce(state, EventKind::near_miss, state.open_shot.shooter);
    }
    announce(state, EventKind::whistle, nobody, 0.4F);
    if (team_of(state.last_touch.player) == attackers) {
        award_restart(state, Phase::goal_kick, 1 - attackers,
                      corner * vec2{pitch.half_length - pitch.goal_area_depth, 2.5F});
    } else {
        ++state.statistics[attackers].corners;
        award_restart(state, Phase::corner, attackers,
                      corner * (vec2{pitch.half_length, pitch.half_width} - 0.6F));
    }
}

}  // namespace

void call_foul(State& state, Player& offender, Player& victim, bool reckless) {
    start_action(victim, Action::fall, tuning::fall_ticks);
    victim.velocity = victim.velocity * 0.5F + offender.velocity * 0.3F;
    ++state.statistics[offender.team].fouls;
    ++offender.fouls;
    announce(state, EventKind::foul, offender);
    announce(state, EventKind::whistle);
    if ((reckless || offender.fouls % 3 == 0) && !practising(state)) show_card(state, offender);
    if (in_own_box(state, offender.team, victim.position)) {
        award_restart(state, Phase::penalty, victim.team, penalty_spot(state, victim.team));
    } else {
        award_restart(state, Phase::free_kick, victim.team, inside_pitch(state, victim.position, 1));
    }
}

bool ball_in_goal(const State& state) {
    const vec3& ball = state.ball.position;
    return std::abs(ball.x) > state.pitch.half_length + ball_radius &&
           std::abs(ball.y) < state.pitch.goal_half_width && ball.z + ball_radius < state.pitch.goal_height;
}

bool ball_out(const State& state) {
    return inside_pitch(state, ball_place(state), -ball_radius) != ball_place(state);
}

void judge_lines(State& state) {
    if (!ball_out(state)) return;
    const vec2 ball = ball_place(state);
    if (std::abs(ball.x) > state.pitch.half_length + ball_radius) {
        judge_goal_line(state);
        return;
    }
    announce(state, EventKind::whistle, nobody, 0.3F);
    const vec2 spot{inside_pitch(state, ball, 1.5F).x, sign(ball.y) * state.pitch.half_width};
    award_restart(state, Phase::throw_in, 1 - team_of(state.last_touch.player), spot);
}

void show_feelings(State& state, int happy_team) {
    for (Player& player : state.players) {
        if (!player.present || player.action != Action::run) continue;
        // Of unequal lengths, so that a team does not move as one.
        const int ticks = tuning::ticks(0.6F) + player.index % 4 * 7;
        start_action(player, player.team == happy_team ? Action::celebrate : Action::despair,
                     player.team == happy_team ? ticks : tuning::goal_ticks);
    }
}

}  // namespace rotofoot::sim
