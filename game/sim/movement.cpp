#include "game/sim/movement.hpp"

namespace rotofoot::sim {
namespace {

void spend_stamina(Player& player, vec2 move) {
    player.sprinting = player.command.sprint && !player.winded && dot(move, move) > 0.1F;
    const float change = player.sprinting ? -1 / tuning::sprint_seconds : 1 / tuning::recovery_seconds;
    player.stamina = std::clamp(player.stamina + change * tuning::tick_seconds, 0.0F, 1.0F);
    player.winded = player.stamina <= (player.winded ? tuning::second_wind : 0);
}

float top_speed(const State& state, const Player& player, vec2 move) {
    float speed = player.sprinting ? tuning::sprint_speed : tuning::run_speed;
    if (has_ball(state, player)) {
        const float backwards = ramp(dot(unit(move), player.facing), 0, -0.9F);
        speed *= mix(tuning::dribble_pace, tuning::backward_dribble_pace, backwards);
    }
    const bool missed_tackle = player.action == Action::tackle && !player.played_ball;
    return missed_tackle || state.tick < player.stumble_until ? speed * tuning::stumble_pace : speed;
}

void keep_in_stadium(const Pitch& pitch, Player& player) {
    const float margin = pitch.run_off - player_radius;
    vec2& at = player.position;
    at = clamped(at, pitch.half_length + margin, pitch.half_width + margin);
    const float into_mouth = std::abs(at.x) - pitch.half_length;
    const float into_side = pitch.goal_half_width + player_radius - std::abs(at.y);
    if (into_mouth <= 0 || into_side <= 0) return;
    if (into_mouth < into_side) {
        at.x -= sign(at.x) * into_mouth;
    } else {
        at.y += sign(at.y) * into_side;
    }
}

}  // namespace

void run(Player& player, vec2 wanted, float acceleration) {
    player.velocity += limited(wanted - player.velocity, acceleration * tuning::tick_seconds);
    player.position += player.velocity * tuning::tick_seconds;
    player.stride += length(player.velocity) * tuning::tick_seconds;
}

void face(Player& player, vec2 point) {
    const vec2 wanted = unit(point - player.position, player.facing);
    player.facing = turned_towards(player.facing, wanted, tuning::turn_rate * tuning::tick_seconds);
}

void place(Player& player, vec2 position, vec2 facing) {
    player.position = position;
    player.velocity = {};
    player.facing = facing;
    player.charging = KickKind::none;
    player.no_touch_until = player.stumble_until = 0;
    start_action(player, Action::run);
}

void move_player(const State& state, Player& player) {
    const tuning::Surface& turf = surface(state);
    const vec2 move = grounded(player) ? vec2{} : limited(player.command.move, 1);
    spend_stamina(player, move);
    if (diving(player)) {
        run(player, {}, player.action_ticks < tuning::leap_ticks ? 0 : 2 * turf.slide_braking);
    } else if (grounded(player)) {
        run(player, {}, turf.slide_braking);
    } else if (player.action == Action::tackle && !player.played_ball &&
               player.action_ticks < tuning::lunge_ticks) {
        run(player, player.facing * tuning::lunge_speed, 2 * turf.grip);
    } else {
        run(player, move * top_speed(state, player, move), turf.grip);
        const bool guarding = player.keeper && !has_ball(state, player) && state.phase != Phase::goal;
        face(player, guarding ? ball_place(state) : player.command.aim);
    }
}

void separate_players(State& state) {
    BoundedList<Player*, max_players> present;
    for (Player& player : state.players) {
        if (player.present) present.add(&player);
    }
    constexpr float touching = 2 * player_radius;
    for (std::size_t i = 0; i < present.size(); ++i) {
        Player& one = *present[i];
        for (std::size_t j = i + 1; j < present.size(); ++j) {
            Player& other = *present[j];
            if (!within(one.position, other.position, touching)) continue;
            const vec2 gap = other.position - one.position;
            // Slightly askew, so that two who meet head on slip past each other.
            const vec2 push = turned(unit(gap), 0.15F) * std::min(0.12F, (touching - length(gap)) / 2);
            if (!taking_restart(state, one)) one.position -= push;
            if (!taking_restart(state, other)) other.position += push;
        }
        keep_in_stadium(state.pitch, one);
    }
}

void walk_off(const State& state, Player& player) {
    const vec2 exit{0, sign(player.position.y)};
    run(player, grounded(player) ? vec2{} : exit * (tuning::run_speed * 0.7F), surface(state).grip);
    face(player, player.position + exit);
    keep_in_stadium(state.pitch, player);
    player.walking_off = std::abs(player.position.y) < state.pitch.half_width + 2;
}

void move_referee(State& state) {
    Player& referee = state.referee;
    const vec2 ball = is_restart(state.phase) ? state.restart.spot : ball_place(state);
    // He keeps to the side of the ball that he is on, until the touchline leaves him no room there.
    float side = sign(referee.position.y - ball.y);
    if (ball.y * side > state.pitch.half_width - 9) side = -side;
    const vec2 post = state.phase == Phase::goal ? vec2{0, side * 8} : vec2{ball.x * 0.7F, ball.y + side * 9};
    vec2 wanted = (post - referee.position) * (1.1F * ramp(distance(post, referee.position), 1, 4));
    const auto avoid = [&](vec2 point, float room) {
        if (!within(point, referee.position, room)) return;
        const vec2 away = referee.position - point;
        wanted += unit(away) * (20 * ramp(length(away), room, 0));
    };
    avoid(ball_place(state) + flat(state.ball.velocity) * 0.25F, 6);
    for (const Player& player : state.players) {
        if (player.present) avoid(player.position + player.velocity * 0.15F, 3.5F);
    }
    run(referee, limited(wanted, tuning::run_speed), 30);
    referee.position = inside_pitch(state, referee.position, -1);
    face(referee, ball_place(state));
}

}  // namespace rotofoot::sim
