#include "game/ai/keeper.hpp"

#include <optional>

#include "game/ai/reading.hpp"
#include "game/sim/aiming.hpp"

namespace rotofoot::ai {
namespace {

/// On the line that halves the angle between the posts, further out the more the shooter sees of the goal.
vec2 guard_post(const State& state, const Player& keeper, vec2 ball, float advance = 0) {
    const vec2 goal = own_goal(state, keeper.team);
    const vec2 post{0, state.pitch.goal_half_width};
    const float to_top = distance(ball, goal - post);
    const float to_bottom = distance(ball, goal + post);
    const vec2 base = goal + post * ((to_top - to_bottom) / (to_top + to_bottom));
    const float out =
        std::min(distance(ball, base) * 0.4F, mix(2.4F + advance, 4.5F, ramp(distance(ball, goal), 26, 50)));
    const vec2 direction = unit(ball - base);
    return inside_pitch(state, base + direction * (out * mix(0.2F, 1, std::abs(direction.x))), 0.7F);
}

/// The move, and perhaps the dive, that meets a ball that is flying at the goal.
std::optional<Command> stop_shot(const State& state, const Player& keeper, float misreading) {
    const vec2 velocity = flat(state.ball.velocity);
    const float speed = length(velocity);
    if (speed < 9) return std::nullopt;
    // He allows for some of a swerve, but never for all of it.
    const float swerve = state.ball.spin * distance(ball_place(state), keeper.position) / (2 * speed * speed);
    const vec2 direction = turned(velocity / speed, swerve * tuning::swerve_reading);
    const auto crossing = goal_line_crossing(state, 1 - keeper.team, direction);
    if (!crossing || std::abs(*crossing) > state.pitch.goal_half_width + 0.5F) return std::nullopt;

    const vec2 to_keeper = keeper.position - ball_place(state);
    const float seconds = dot(to_keeper, direction) / speed;
    const float height =
        state.ball.position.z + seconds * (state.ball.velocity.z - tuning::gravity * seconds / 2);
    if (seconds < 0 || seconds > 0.8F || height > tuning::hand_height) return std::nullopt;

    const vec2 gap = right_of(direction) * (misreading * ramp(speed, 12, 26) - cross(direction, to_keeper));
    const float metres = length(gap);
    if (metres < 0.7F || seconds > 0.33F)
        return Command{.move = move_to(state, keeper, keeper.position + gap)};
    const float effort = std::clamp(metres / (tuning::dive_speed * std::max(seconds, 0.05F)), 0.3F, 1.0F);
    return Command{.move = unit(gap) * effort, .slide = true};
}

/// Goes for a ball that he can reach first or that is dropping into his goal, and otherwise guards it.
vec2 next_place(const State& state, const Player& keeper) {
    const vec2 ball = ball_place(state);
    const vec2 goal = own_goal(state, keeper.team);
    if (!loose(state)) {
        const Player& owner = state.players[state.possession.owner];
        const bool through = owner.team != keeper.team && within(ball, goal, 7.5F);
        if (through) return ball + unit(goal - ball) * 0.5F;
        // He comes out to a player on a run, though that leaves him open to a chip or a square pass.
        const float run = ramp(static_cast<float>(state.tick - state.possession.since), tuning::ticks(0.8F),
                               tuning::ticks(1.6F));
        return guard_post(state, keeper, ball + owner.velocity * 0.15F,
                          run * skill_of(state, keeper.team).marking * 2.5F);
    }
    if (!within(ball + flat(state.ball.velocity), goal, 24) && state.flight.receiver != keeper.index) {
        return guard_post(state, keeper, ball);
    }
    const Forecast path = forecast(state);
    const Meeting mine = meeting(state, path, keeper, tuning::hand_height - 0.6F);
    if (state.flight.receiver == keeper.index) return mine.place;
    Meeting theirs;
    for (const Player& opponent : squad(state, 1 - keeper.team)) {
        const Meeting his =
            outfield(opponent) ? meeting(state, path, opponent, tuning::jump_height) : Meeting{};
        if (his.seconds < theirs.seconds) theirs = his;
    }
    if (in_own_box(state, keeper.team, mine.place) && mine.seconds < theirs.seconds) {
        const bool going_out = std::abs(mine.place.x) >= state.pitch.half_length;
        if (!going_out || std::abs(mine.place.y) < state.pitch.goal_half_width) return mine.place;
    }
    return guard_post(state, keeper, theirs.seconds < 1 ? theirs.place : ball);
}

/// He is set for the shot of a player whom he has watched coming, and slower after a quick pass.
int reaction_to_shot(const tuning::Skill& skill, const Mind& mind) {
    const float set = ramp(static_cast<float>(mind.watched_ticks), tuning::ticks(1), tuning::ticks(2));
    return skill.keeper_reaction - static_cast<int>(set * tuning::set_keeper_ticks);
}

/// A penalty comes too fast to read, so he picks a side as it is struck, or stays.
Command guess_penalty(Brain& brain) {
    const float guess = brain.random.between(-1, 1);
    return {.move = {0, sign(guess)}, .slide = std::abs(guess) > 0.25F};
}

}  // namespace

Command keep_goal(Brain& brain, const State& state, const Player& keeper) {
    Mind& mind = brain.minds[keeper.index];
    const tuning::Skill& skill = skill_of(state, keeper.team);
    const Touch& touch = state.last_touch;
    if (state.phase != Phase::play) {
        const bool facing_penalty = state.phase == Phase::penalty && state.restart.team != keeper.team;
        mind.target = facing_penalty
                          ? own_goal(state, keeper.team) + vec2{forward(state, keeper.team) * 0.4F, 0}
                          : guard_post(state, keeper, state.restart.spot);
        return {.move = move_to(state, keeper, mind.target)};
    }
    if (loose(state) && mind.judged_touch != touch.tick) {
        // A second touch of a loose ball is a first-time kick or a deflection, which he cannot be set for.
        if (mind.judged_touch > state.possession.since) mind.watched_ticks = 0;
        mind.judged_touch = touch.tick;
        mind.misreading = brain.random.error(skill.keeper_error);
        const bool penalty = touch.tick == state.phase_since && touch.place.y == 0 &&
                             in_own_box(state, keeper.team, touch.place);
        if (penalty) return guess_penalty(brain);
    }

    if (!loose(state)) mind.watched_ticks = state.tick - state.possession.since;
    const bool surprised = loose(state) && state.tick - touch.tick < reaction_to_shot(skill, mind);
    if (!surprised) {
        if (const auto save = loose(state) ? stop_shot(state, keeper, mind.misreading) : std::nullopt) {
            mind.next_thought = state.tick;
            return *save;
        }
        if (state.tick >= mind.next_thought) {
            mind.target = next_place(state, keeper);
            mind.next_thought = state.tick + skill.reaction / 2;
        }
    }
    return {.move = move_to(state, keeper, mind.target), .sprint = !within(keeper.position, mind.target, 3)};
}

}  // namespace rotofoot::ai
