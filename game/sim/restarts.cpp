#include "game/sim/restarts.hpp"

#include "game/sim/control.hpp"
#include "game/sim/formation.hpp"
#include "game/sim/movement.hpp"
#include "game/sim/touches.hpp"

namespace rotofoot::sim {
namespace {

constexpr float overhead = 2.1F;

int choose_taker(const State& state, Phase phase, int team, vec2 spot) {
    int taker = keeper_of(state, team).index;
    if (phase == Phase::goal_kick) return taker;
    float nearest = 1e9F;
    for (const Player& player : squad(state, team)) {
        const float metres = distance(player.position, spot);
        if (!outfield(player) || metres >= nearest) continue;
        nearest = metres;
        taker = player.index;
    }
    return taker;
}

/// The way the taker faces until he is told otherwise.
vec2 opening_direction(const State& state) {
    const Restart& restart = state.restart;
    if (state.phase == Phase::throw_in) return {0, -sign(restart.spot.y)};
    if (state.phase == Phase::kick_off) return {-forward(state, restart.team), 0};
    return unit(penalty_spot(state, restart.team) - restart.spot, {forward(state, restart.team), 0});
}

vec2 stance(const State& state, vec2 direction) {
    return state.restart.spot -
           direction * (state.phase == Phase::throw_in ? 0.3F : tuning::carry_distance + 0.1F);
}

vec3 ball_rest(const State& state) {
    return {state.restart.spot, state.phase == Phase::throw_in ? overhead : 0};
}

/// The ball runs on for a moment, then is tossed back to the spot.
void fetch_ball(State& state) {
    const int left = tuning::ball_back_ticks - phase_ticks(state);
    if (phase_ticks(state) < tuning::dead_ball_ticks) {
        move_ball(state);
    } else if (left > 0) {
        Ball& ball = state.ball;
        const float seconds = static_cast<float>(left) * tuning::tick_seconds;
        ball.velocity = (vec3{state.restart.spot, 0} - ball.position) / seconds;
        ball.velocity.z += tuning::gravity * (seconds - tuning::tick_seconds) / 2;
        ball.position += ball.velocity * tuning::tick_seconds;
        ball.position.z = std::max(0.0F, ball.position.z);
        roll(ball);
    } else {
        state.ball.velocity = {};
    }
}

/// The taker hurries as much as he must to be there in time. Returns whether he is.
bool walk_to_ball(State& state, Player& taker) {
    if (grounded(taker)) {
        move_player(state, taker);
        return false;
    }
    const vec2 gap = stance(state, opening_direction(state)) - taker.position;
    const float seconds =
        static_cast<float>(tuning::set_piece_ticks - phase_ticks(state)) * tuning::tick_seconds;
    const float speed = std::max(tuning::sprint_speed, length(gap) / std::max(0.05F, seconds - 0.25F));
    run(taker, limited(gap * 12.0F, speed), 90);
    face(taker, length(gap) > 1.5F ? state.restart.spot : taker.position + opening_direction(state));
    return length(gap) < 0.15F;
}

int least_wait(const State& state) {
    if (state.phase == Phase::kick_off) return tuning::kick_off_ticks;
    if (state.period == Period::shoot_out) return tuning::ball_back_ticks;
    const bool set_piece =
        state.phase == Phase::corner || state.phase == Phase::penalty || state.phase == Phase::free_kick;
    return set_piece ? tuning::set_piece_ticks : tuning::ball_back_ticks;
}

void make_ready(State& state, Player& taker) {
    place_taker(state);
    give_ball(state, taker);
    state.possession.side = taker.facing;
    state.restart.ready_since = state.tick;
    if (state.phase == Phase::throw_in) start_action(taker, Action::throw_in);
    if (state.phase == Phase::kick_off || state.phase == Phase::penalty)
        announce(state, EventKind::whistle, nobody, 0.5F);
}

/// The taker walks round the ball as his aim turns.
void address_ball(State& state, Player& taker) {
    vec2& side = state.possession.side;
    const vec2 from = taker.command.rough_aim ? taker.position : state.restart.spot;
    side =
        turned_towards(side, unit(taker.command.aim - from, side), tuning::orbit_rate * tuning::tick_seconds);
    const vec2 position = stance(state, side);
    taker.velocity = (position - taker.position) / tuning::tick_seconds;
    taker.stride += distance(position, taker.position);
    taker.position = position;
    taker.facing = side;
    state.ball.position.z = std::min(ball_rest(state).z, state.ball.position.z + 0.1F);
}

vec2 outside_circle(const State& state, vec2 point, vec2 centre, float radius) {
    if (!within(point, centre, radius)) return point;
    const vec2 edge = centre + unit(point - centre, unit(-centre)) * radius;
    return inside_pitch(state, edge, 0) == edge
               ? edge
               : centre + unit(unit(point - centre) + unit(-centre) * 1.5F) * radius;
}

vec2 outside_box(const State& state, int defenders, vec2 point) {
    if (!in_own_box(state, defenders, point)) return point;
    return {forward(state, defenders) * (state.pitch.box_depth - state.pitch.half_length), point.y};
}

}  // namespace

void enter_phase(State& state, Phase phase) {
    settle_shot(state);
    state.phase = phase;
    state.phase_since = state.tick;
    state.wait_skipped = false;
    state.possession = {};
    state.flight = {};
    for (Player& player : state.players) {
        player.charging = KickKind::none;
        player.queued_until = long_ago;
        if (player.action_length == 0) start_action(player, Action::run);
    }
}

void award_restart(State& state, Phase phase, int team, vec2 spot) {
    enter_phase(state, phase);
    state.restart = {.team = team,
                     .taker = practising(state) ? nobody : choose_taker(state, phase, team, spot),
                     .spot = spot};
}

void line_up_for_kick_off(State& state, int team) {
    enter_phase(state, Phase::kick_off);
    const Pitch& pitch = state.pitch;
    state.restart = {.team = team};
    for (Player& player : state.players) {
        if (!player.present) continue;
        vec2 spot{2 - pitch.half_length, 0};
        if (!player.keeper) {
            const Slot slot = formation_slot(state.setup.teams[player.team].formation,
                                             state.setup.team_size - 1, player.index % max_team_size - 1);
            spot = {mix(-0.58F, -0.1F, slot.depth) * pitch.half_length, slot.side * pitch.half_width * 0.62F};
        }
        place(player, legal_place(state, player, attacking_view(state, player.team, spot)),
              {forward(state, player.team), 0});
        player.stamina = 1;
    }
    state.restart.taker = choose_taker(state, Phase::kick_off, team, {});
    place_taker(state);
    place(state.referee, {-3 * forward(state, team), -9}, {0, 1});
}

vec2 penalty_spot(const State& state, int team) {
    return {forward(state, team) * (state.pitch.half_length - state.pitch.penalty_distance), 0};
}

void place_taker(State& state) {
    const vec2 direction = opening_direction(state);
    place(state.players[state.restart.taker], stance(state, direction), direction);
    state.ball.position = {state.restart.spot, 0};
    state.ball.velocity = {};
    state.ball.spin = 0;
}

vec2 legal_place(const State& state, const Player& player, vec2 point) {
    const Restart& restart = state.restart;
    const Pitch& pitch = state.pitch;
    const bool defending = player.team != restart.team;
    const float ahead = forward(state, player.team);
    if (state.phase == Phase::penalty) {
        if (defending && player.keeper)
            return own_goal(state, player.team) +
                   vec2{ahead * 0.4F, clamped(point, 0, pitch.goal_half_width - 1).y};
        return outside_circle(state, outside_box(state, 1 - restart.team, point), restart.spot, 4.5F);
    }
    if (state.phase == Phase::kick_off) point.x = ahead * std::min(point.x * ahead, -player_radius);
    if (!defending) return outside_circle(state, point, restart.spot, 2.5F);
    if (state.phase == Phase::goal_kick) return outside_box(state, restart.team, point);
    if (state.phase == Phase::kick_off)
        return outside_circle(state, point, restart.spot, pitch.circle_radius + player_radius);
    return outside_circle(state, point, restart.spot,
                          state.phase == Phase::throw_in ? tuning::throw_in_room : tuning::free_kick_room);
}

bool restart_taken(const State& state) {
    if (!restart_ready(state)) return false;
    return loose(state) ||
           (state.phase == Phase::kick_off && length(state.players[state.restart.taker].command.move) > 0.3F);
}

void prepare_restart(State& state) {
    Player& taker = state.players[state.restart.taker];
    for (Player& player : state.players) {
        if (!player.present || player.index == taker.index || diving(player)) continue;
        // Faster than anyone can run the other way.
        const vec2 shove = legal_place(state, player, player.position) - player.position;
        const bool late = phase_ticks(state) > tuning::ball_back_ticks || state.phase == Phase::kick_off;
        if (late) player.position += limited(shove, 1.4F * tuning::sprint_speed * tuning::tick_seconds);
    }
    if (restart_ready(state)) {
        address_ball(state, taker);
        return;
    }
    if (ball_place(state) != state.restart.spot || state.ball.position.z > 0) fetch_ball(state);
    const bool there = walk_to_ball(state, taker) || phase_ticks(state) >= tuning::set_piece_ticks;
    if (there && phase_ticks(state) >= least_wait(state)) make_ready(state, taker);
}

}  // namespace rotofoot::sim
