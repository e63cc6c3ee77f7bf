#include "game/ai/team_plan.hpp"

#include "game/ai/pressing.hpp"
#include "game/ai/reading.hpp"
#include "game/ai/shape.hpp"
#include "game/sim/restarts.hpp"

namespace rotofoot::ai {
namespace {

using Jobs = std::array<Job, max_players>;

/// The outfield player with the least cost, among those who have no job yet.
template <typename Cost>
int cheapest(const Brain& brain, const State& state, int team, Cost cost) {
    int best = nobody;
    float least = 1e9F;
    for (const Player& player : squad(state, team)) {
        if (!outfield(player) || brain.minds[player.index].job != Job::position) continue;
        const float value = cost(player);
        if (value >= least) continue;
        least = value;
        best = player.index;
    }
    return best;
}

/// The nearest player takes a job, but whoever had it keeps it unless he is clearly worse placed.
int appoint(Brain& brain, const State& state, int team, Job job, vec2 place, const Jobs& before) {
    const int chosen = cheapest(brain, state, team, [&](const Player& player) {
        const bool down = grounded(player) || state.tick < player.stumble_until;
        // A person is relied on only to press, and only while he is between the ball and the goal.
        const bool goal_side = (player.position.x - state.ball.position.x) * forward(state, team) < 0;
        if (brain.minds[player.index].person && (job != Job::press || !goal_side)) return 1e9F;
        return distance(player.position + player.velocity * 0.2F, place) + (down ? 4.0F : 0.0F) -
               (before[player.index] == job ? 1.5F : 0.0F);
    });
    if (chosen != nobody) {
        brain.minds[chosen].job = job;
        brain.minds[chosen].target = place;
    }
    return chosen;
}

void cover(Brain& brain, const State& state, int team, vec2 focus, const Jobs& before) {
    const vec2 to_goal = own_goal(state, team) - focus;
    const vec2 place =
        focus + unit(to_goal) * std::clamp(length(to_goal) - 5, 4.5F, is_restart(state.phase) ? 6.0F : 9.0F);
    const int player = appoint(brain, state, team, Job::cover, inside_pitch(state, place, 2), before);
    if (player == nobody) return;
    Mind& mind = brain.minds[player];
    mind.hurry = !within(state.players[player].position, place, 5);
    mind.will_tackle =
        within(focus, own_goal(state, team), 22) && brain.random.chance(skill_of(state, team).bite * 0.3F);
    mind.will_slide = mind.rash = false;
}

void plan_for_owned_ball(Brain& brain, const State& state, int team, const Jobs& before) {
    const Player& owner = state.players[state.possession.owner];
    const vec2 focus = ball_place(state) + owner.velocity * 0.4F;
    if (owner.team == team) {
        support_attack(brain, state, team, focus);
    } else if (owner.keeper && state.possession.in_hands) {
        defend_space(brain, state, team, focus * 0.6F);
    } else {
        const int presser =
            appoint(brain, state, team, Job::press, focus + pressing_side(state, team) * 2.0F, before);
        if (presser != nobody)
            plan_press(brain, state, state.players[presser], before[presser] == Job::press);
        cover(brain, state, team, focus, before);
        defend_space(brain, state, team, focus);
    }
}

void plan_for_loose_ball(Brain& brain, const State& state, int team, const Jobs& before) {
    const Forecast path = forecast(state);
    std::array<Meeting, max_players> meetings{};
    std::array<Meeting, 2> first{};
    for (const Player& player : state.players) {
        if (!outfield(player)) continue;
        const Meeting mine = meetings[player.index] = meeting(state, path, player);
        if (mine.seconds < first[player.team].seconds) first[player.team] = mine;
    }
    const int receiver = state.flight.receiver;
    const bool ours = receiver != nobody && team_of(receiver) == team;
    const int chaser = cheapest(brain, state, team, [&](const Player& player) {
        const float claim = player.index == receiver ? 0.6F : 0;
        return meetings[player.index].seconds - claim - (before[player.index] == Job::chase ? 0.15F : 0);
    });
    // Nobody gets in the way of his own side's shot, or takes a practice ball from the person it is for.
    const bool our_shot = state.flight.kind == KickKind::shot && team_of(state.flight.kicker) == team &&
                          state.open_shot.shooter != nobody &&
                          length(flat(state.ball.velocity)) > tuning::shot_control_speed;
    if (chaser != nobody && !our_shot && (ours || !practising(state))) {
        Mind& mind = brain.minds[chaser];
        const Player& player = state.players[chaser];
        const Meeting mine = chaser == receiver ? reception(state, path, player) : meetings[chaser];
        const Meeting theirs = first[1 - team];
        mind.job = Job::chase;
        // A ball that he cannot win, he lets the other have, and gets between him and the goal.
        const bool lost = !ours && theirs.seconds + 0.25F < mine.seconds;
        mind.target = lost ? theirs.place + unit(own_goal(state, team) - theirs.place) *
                                                (skill_of(state, team).stand_off + 1)
                           : mine.place;
        mind.hurry = !lost && distance(player.position, mind.target) >
                                  std::max(1.5F, mine.seconds * tuning::run_speed * 0.8F);
    }

    const bool had_it = team_of(state.last_touch.player) == team;
    if (ours || first[team].seconds + (had_it ? -0.1F : 0.4F) < first[1 - team].seconds) {
        support_attack(brain, state, team, ours ? meetings[receiver].place : first[team].place);
    } else {
        const vec2 focus = first[first[1 - team].seconds < 1e5F ? 1 - team : team].place;
        cover(brain, state, team, focus, before);
        defend_space(brain, state, team, focus);
    }
}

void plan_for_restart(Brain& brain, const State& state, int team, const Jobs& before) {
    const Restart& restart = state.restart;
    if (team == restart.team) {
        support_attack(brain, state, team, restart.spot);
    } else if (state.phase == Phase::goal_kick) {
        defend_space(brain, state, team, restart.spot * 0.5F);
    } else {
        if (state.phase != Phase::corner) cover(brain, state, team, restart.spot, before);
        defend_space(brain, state, team, restart.spot);
    }
    for (const Player& player : squad(state, team)) {
        Mind& mind = brain.minds[player.index];
        mind.target =
            state.phase == Phase::kick_off ? player.position : legal_place(state, player, mind.target);
        mind.hurry = state.phase == Phase::corner && !within(player.position, mind.target, 5);
    }
}

}  // namespace

void plan_team(Brain& brain, const State& state, int team) {
    Jobs before{};
    for (const Player& player : squad(state, team)) {
        Mind& mind = brain.minds[player.index];
        before[player.index] = mind.job;
        mind.job = Job::position;
        mind.drift = {};
    }
    if (is_restart(state.phase)) {
        plan_for_restart(brain, state, team, before);
    } else if (loose(state)) {
        plan_for_loose_ball(brain, state, team, before);
    } else {
        plan_for_owned_ball(brain, state, team, before);
    }
}

}  // namespace rotofoot::ai
