#include "game/ai/choices.hpp"

#include "game/ai/reading.hpp"
#include "game/sim/aiming.hpp"

namespace rotofoot::ai {
namespace {

constexpr int pass_wind_up = tuning::ticks(0.1F);

/// The worth of a move that keeps the ball at `place` with some chance, and otherwise loses it at `danger`.
float gamble(const State& state, int team, float chance, vec2 place, vec2 danger) {
    const float pressure = ramp(room_at(state, team, place), 7, 1.5F);
    // Being robbed in front of his own goal is the worst that can happen to him.
    const float kept = worth(state, team, place) * mix(1.03F, 0.8F, pressure) -
                       0.5F * pressure * shot_quality(state, 1 - team, place);
    return chance * kept - (1 - chance) * 0.35F * worth(state, 1 - team, danger);
}

/// The chance that a shot gets past the legs in its way.
float shot_lane(const State& state, int team, vec2 from, vec2 to) {
    float margin = 10;
    for (const Player& player : state.players) {
        if (!outfield(player) || has_ball(state, player) || dot(player.position - from, to - from) < 0)
            continue;
        const vec2 at = player.position + player.velocity * (player.team == team ? 0 : 0.1F);
        if (within(at, from, 1.7F) && player.team == team) continue;
        margin = std::min(margin, distance(at, nearest_on_segment(at, from, to)));
    }
    return ramp(margin, 0.3F, 1.5F);
}

vec2 open_corner(const State& state, int team, vec2 from) {
    const vec2 goal = target_goal(state, team);
    const float keeper_side =
        cross(unit(goal - from), keeper_of(state, 1 - team).position - from) * forward(state, team);
    const vec2 corner{0, state.pitch.goal_half_width - 1.15F};
    const float clearer =
        shot_lane(state, team, from, goal + corner) - shot_lane(state, team, from, goal - corner);
    return goal + corner * sign(2 * clearer - keeper_side - 0.02F * from.y);
}

Choice pass_to(const State& state, const Player& player, const Player& mate) {
    const vec2 ball = ball_place(state);
    const GroundPass pass = pass_to_player(state, mate);
    const float metres = distance(ball, pass.target);
    const bool thrown = state.phase == Phase::throw_in;
    if (metres < 4.5F || (thrown && metres > tuning::longest_throw)) return {};
    const float lane = thrown ? ramp(room_at(state, player.team, pass.target), 0, 5)
                              : lane_safety(state, player.team, ball, pass.target, metres / pass.seconds);
    const float chance = lane * mix(0.97F, 0.5F, ramp(metres, 15, 32));
    const float value = gamble(state, player.team, chance, pass.target, (ball + pass.target) / 2.0F);
    const float liking = mate.keeper ? 0.4F : tuning::pass_appetite * tactics_of(state, player.team).passing;
    return {value * liking, {KickKind::pass, mate.position, mate.index, pass_wind_up}};
}

Choice lob_to(const State& state, const Player& player, const Player& mate) {
    const vec2 ball = ball_place(state);
    const vec2 target = inside_pitch(state, mate.position + mate.velocity * 0.8F, 3);
    const float metres = distance(ball, target);
    if (mate.keeper || state.phase == Phase::throw_in || metres < 11 || metres > tuning::longest_lob)
        return {};
    const bool charged_down =
        state.phase == Phase::play && room_at(state, player.team, ball + unit(target - ball) * 1.5F) < 3;
    const float chance =
        mix(0.15F, 0.8F, ramp(room_at(state, player.team, target), 3, 12)) * (charged_down ? 0.3F : 1);
    // A cross can be met first time, so it needs less room than a pass.
    const float cross_bonus = std::abs(ball.y) > state.pitch.box_half_width && !charged_down
                                  ? 0.3F * shot_quality(state, player.team, target)
                                  : 0;
    const float value = gamble(state, player.team, chance, target, target) +
                        cross_bonus * (state.phase == Phase::corner ? 3.0F : 1.0F);
    return {value * tactics_of(state, player.team).lobbing,
            {KickKind::lob, target, nobody, tuning::tap_ticks + 4}};
}

Choice run_along(const State& state, const Player& player, vec2 heading) {
    const vec2 ball = ball_place(state);
    const vec2 place = player.position + heading * 4.5F;
    if (inside_pitch(state, place, 0.8F) != place) return {};
    float room = 10;
    for (const Player& opponent : squad(state, 1 - player.team)) {
        if (!opponent.present || grounded(opponent)) continue;
        const vec2 at = opponent.position + opponent.velocity * 0.15F;
        room = std::min(room, distance(at, nearest_on_segment(at, ball + heading * 1.5F, place)));
    }
    const float chance = mix(0.3F, 1, ramp(room, 0.8F, 3.4F));
    const float held = static_cast<float>(state.tick - state.possession.since) * tuning::tick_seconds;
    const float value = gamble(state, player.team, chance, place, ball) +
                        0.03F * dot(heading, state.possession.side + player.velocity / tuning::run_speed) -
                        0.02F;
    return {value * tactics_of(state, player.team).dribbling - 0.1F * ramp(held, 1.5F, 5), {}, heading};
}

Choice best_run(const State& state, const Player& player, vec2 heading) {
    constexpr float step = 0.57735F;  // The tangent of 30 degrees.
    Choice best;
    for (int i = 0; i < 12; ++i, heading = turned(heading, step)) {
        Choice run = run_along(state, player, heading);
        if (i == 0) run.value += 0.015F;  // He does not swerve for a trifle.
        if (run.value > best.value) best = run;
    }
    return best;
}

}  // namespace

float shot_value(const State& state, int team, vec2 from) {
    const float quality = shot_quality(state, team, from);
    if (quality <= 0) return -1;
    const float clear = shot_lane(state, team, from, open_corner(state, team, from));
    return mix(-0.3F, tuning::long_shot_appetite + quality * tuning::shot_appetite, clear);
}

Intent aim_shot(Brain& brain, const State& state, const Player& player, vec2 from) {
    vec2 aim = open_corner(state, player.team, from);
    if (state.phase == Phase::penalty) aim.y *= brain.random.chance(0.5F) ? 0.85F : -0.85F;
    const vec2 line = aim - from;
    const float care = state.phase == Phase::play ? 1 : 0.6F;
    aim += right_of(line) * brain.random.error(skill_of(state, player.team).aim_error * care);
    // He winds up for as long as he is left alone, and needs less from close in.
    const float time = state.phase == Phase::play ? ramp(room_at(state, player.team, from), 0, 5) : 1;
    const float power = std::min(mix(0.35F, 1, time), mix(0.3F, 1, ramp(length(line), 5, 14)));
    return {KickKind::shot, aim, nobody, static_cast<int>(power * tuning::full_charge_ticks)};
}

Intent clearance(const State& state, const Player& player) {
    const vec2 ball = ball_place(state);
    const vec2 aim{ball.x + forward(state, player.team) * 26, ball.y * 0.5F + sign(ball.y) * 5};
    return {KickKind::lob, inside_pitch(state, aim, 3), nobody, tuning::tap_ticks + 4};
}

Choice choose(Brain& brain, const State& state, const Player& player) {
    const vec2 ball = ball_place(state);
    if (state.phase == Phase::penalty) return {1, aim_shot(brain, state, player, ball)};
    Choice best{brain.scrum ? 0.7F : -0.12F, clearance(state, player)};
    const auto consider = [&](Choice choice) {
        choice.value += brain.random.error(skill_of(state, player.team).misjudgement);
        // Out of a scrum, any ball that goes a long way is a good one.
        if (brain.scrum && choice.intent.kind != KickKind::none)
            choice.value += ramp(distance(choice.intent.aim, *brain.scrum), 6, 12);
        if (choice.value > best.value) best = choice;
    };
    // A person who left a kick-off to the computer is not watching, and would be robbed in front of his goal.
    const bool left_to_computer =
        state.phase == Phase::kick_off && state.tick - state.possession.since > tuning::patience_ticks;
    for (const Player& mate : squad(state, player.team)) {
        if (!mate.present || mate.index == player.index || grounded(mate)) continue;
        if (mate.keeper && left_to_computer) continue;
        consider(pass_to(state, player, mate));
        consider(lob_to(state, player, mate));
    }
    if (state.phase == Phase::play && !player.keeper)
        consider(best_run(state, player, brain.minds[player.index].heading));
    if (state.phase == Phase::play || state.phase == Phase::free_kick)
        consider({shot_value(state, player.team, ball), {KickKind::shot, target_goal(state, player.team)}});
    if (best.intent.kind == KickKind::shot) best.intent = aim_shot(brain, state, player, ball);
    return best;
}

}  // namespace rotofoot::ai
