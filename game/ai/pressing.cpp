#include "game/ai/pressing.hpp"

#include "game/sim/tackles.hpp"

namespace rotofoot::ai {
namespace {

/// Tackles a second. He is patient far from his goal, but not with a player who runs at him or dwells on it.
float urge_to_tackle(const State& state, const Player& player, const Player& owner) {
    const float danger =
        ramp(distance(owner.position, own_goal(state, player.team)), 1.2F * state.pitch.half_length, 12);
    const float onrush = ramp(dot(owner.velocity, unit(player.position - owner.position)), 5, 9);
    const float dwelling =
        ramp(static_cast<float>(state.tick - state.possession.since), tuning::ticks(1), tuning::ticks(2.5F));
    return skill_of(state, player.team).bite * tactics_of(state, player.team).pressing *
           (0.3F + danger + 5 * onrush + 3 * dwelling);
}

}  // namespace

vec2 pressing_side(const State& state, int team) {
    const vec2 to_goal = unit(own_goal(state, team) - ball_place(state));
    const bool backing_in = dot(state.possession.side, to_goal) < -0.3F &&
                            dot(state.players[state.possession.owner].velocity, to_goal) > 2;
    return backing_in ? state.possession.side : to_goal;
}

void plan_press(Brain& brain, const State& state, const Player& player, bool was_pressing) {
    const tuning::Skill& skill = skill_of(state, player.team);
    const Player& owner = state.players[state.possession.owner];
    const vec2 ball = ball_place(state);
    const vec2 to_goal = unit(own_goal(state, player.team) - ball);
    const float metres = distance(player.position, ball);
    const bool beaten = dot(player.position - ball, to_goal) < 0;
    const float look = static_cast<float>(skill.reaction) * tuning::tick_seconds;

    Mind& mind = brain.minds[player.index];
    mind.will_tackle = (was_pressing && mind.will_tackle) ||
                       (metres < 7 && brain.random.chance(urge_to_tackle(state, player, owner) * look));
    mind.will_slide = beaten && !player.booked && brain.random.chance(tuning::slide_rate * look);
    mind.rash = brain.random.chance(tuning::rashness);
    mind.hurry = beaten || owner.sprinting;
    mind.drift = owner.velocity;

    const vec2 ahead = ball + owner.velocity * std::min(0.6F, metres / 14);
    if (!mind.will_tackle) {
        mind.target = ahead + to_goal * skill.stand_off;
    } else if (metres < 4 && shielded(state, player.position)) {
        // With the man in the way he goes round him, and not through his back.
        const vec2 across = right_of(unit(ball - owner.position));
        mind.target = ball + across * (sign(dot(across, player.position - owner.position)) * 1.5F);
    } else if (beaten) {
        mind.target = ahead + to_goal * 0.3F;
    } else {
        // He steps into the runner's path instead of backing away along it.
        mind.target = nearest_on_segment(player.position, ball, ahead + owner.velocity * 0.2F);
        mind.drift = {};
    }
}

void challenge(Mind& mind, const State& state, const Player& player, Command& command) {
    if (loose(state) || state.possession.in_hands || team_of(state.possession.owner) == player.team) return;
    if (player.action != Action::run || state.tick < player.no_touch_until) return;
    if (state.tick - state.possession.since < tuning::settle_ticks + skill_of(state, player.team).reaction)
        return;
    const Player& owner = state.players[state.possession.owner];
    const vec2 gap = ball_place(state) + owner.velocity * 0.12F - player.position;
    const float metres = length(gap);
    if (metres > 3.6F || (shielded(state, player.position) && !mind.rash)) return;
    if (mind.will_tackle && metres < 2.3F) {
        command.shoot = true;
        mind.will_tackle = false;
    } else if (mind.will_slide && metres > 2) {
        command.slide = true;
        command.move = unit(gap);
        mind.will_slide = false;
    }
}

}  // namespace rotofoot::ai
