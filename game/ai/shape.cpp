#include "game/ai/shape.hpp"

#include "game/ai/reading.hpp"
#include "game/sim/formation.hpp"

namespace rotofoot::ai {
namespace {

constexpr float elbow_room = 5.5F;  // Left round the ball for those who are playing it.

bool positioning(const Brain& brain, const State& state, const Player& player) {
    return outfield(player) && brain.minds[player.index].job == Job::position && !has_ball(state, player);
}

Slot slot_of(const State& state, const Player& player, bool attacking) {
    const int keepers = practising(state) ? 0 : 1;
    if (practising(state) && state.setup.team_size == 2) return {0.8F, -sign(state.ball.position.y) * 0.5F};
    Slot slot = formation_slot(state.setup.teams[player.team].formation, state.setup.team_size - keepers,
                               player.index % max_team_size - keepers);
    slot.depth += attacking ? slot.overlap : -slot.tracking;
    return slot;
}

/// A player's place in the formation, which shifts with the ball.
vec2 station(const State& state, const Player& player, vec2 focus, bool attacking) {
    const Pitch& pitch = state.pitch;
    const tuning::Tactics& tactics = tactics_of(state, player.team);
    const Slot slot = slot_of(state, player, attacking);
    const vec2 ball = attacking_view(state, player.team, focus);
    const float length = pitch.half_length;
    float back =
        std::clamp(ball.x - 0.48F * length + tactics.line, 4.5F - length, tactics.line - 0.15F * length);
    float front = std::clamp(ball.x + 0.2F * length, -0.1F * length, 0.5F * length) + tactics.runs;
    float y = slot.side * pitch.half_width * 0.5F + ball.y * 0.3F;
    if (attacking) {
        back = std::clamp(ball.x - 0.33F * length, 8 - length, 0.1F * length);
        front = std::clamp(ball.x + 0.45F * length + tactics.runs, 0.0F, length - 6);
        if (state.phase == Phase::corner) {
            back = length - 14;
            front = length - 4;
        }
        // Forwards close in on the goal as they near it.
        const float narrowing = mix(1, 0.5F, slot.depth * ramp(front, length - 14, length - 6));
        y = (slot.side * pitch.half_width * 0.75F * tactics.width +
             ball.y * 0.25F * ramp(ball.x, length, length - 12)) *
            narrowing;
    }
    return inside_pitch(state, attacking_view(state, player.team, {mix(back, front, slot.depth), y}), 2);
}

vec2 clear_of(vec2 place, vec2 centre, float room = elbow_room) {
    return within(place, centre, room) ? centre + unit(place - centre, unit(-centre)) * room : place;
}

float appeal(const Brain& brain, const State& state, const Player& player, vec2 focus, vec2 place) {
    float score = 0.5F * lane_safety(state, player.team, focus, place, 17) +
                  0.35F * ramp(room_at(state, player.team, place), 1, 7) +
                  1.3F * worth(state, player.team, place);
    // A team-mate who is off the screen is of little use to a person.
    score -= 0.3F * (ramp(std::abs(place.x - focus.x), 15, 22) + ramp(std::abs(place.y - focus.y), 9, 16));
    score -= 0.6F * ramp(distance(place, focus), 8, 4) + 0.015F * distance(place, player.position);
    for (const Player& mate : squad(state, player.team)) {
        if (mate.index == player.index || !outfield(mate)) continue;
        const vec2 taken = brain.minds[mate.index].target;
        if (within(place, taken, 7)) score -= 0.5F * ramp(distance(place, taken), 7, 2);
    }
    return score;
}

void find_space(Brain& brain, const State& state, const Player& player, vec2 focus, vec2 home) {
    constexpr std::array<vec2, 7> offsets{
        {{0, 0}, {5, 0}, {2.5F, 4}, {-2.5F, 4}, {-5, 0}, {-2.5F, -4}, {2.5F, -4}}};
    Mind& mind = brain.minds[player.index];
    const auto appeal_of = [&](vec2 offset) {
        return appeal(brain, state, player, focus, inside_pitch(state, home + offset, 2.5F));
    };
    float best = appeal_of(mind.space) + 0.08F;  // A run is not given up for a trifle.
    for (const vec2 offset : offsets) {
        const float score = appeal_of(offset) + brain.random.error(skill_of(state, player.team).misjudgement);
        if (score <= best) continue;
        best = score;
        mind.space = offset;
    }
    mind.next_search = state.tick + tuning::ticks(brain.random.between(0.6F, 1));
}

/// The free opponent nearest to a defender's station, favouring those near his goal.
int man_to_mark(const State& state, const Player& player, vec2 home, vec2 focus,
                const std::array<bool, max_players>& marked) {
    int man = nobody;
    float least = 1e9F;
    for (const Player& opponent : squad(state, 1 - player.team)) {
        if (!outfield(opponent) || marked[opponent.index] || within(opponent.position, focus, 3)) continue;
        const float metres = distance(opponent.position, home);
        const float cost = metres + 0.4F * distance(opponent.position, own_goal(state, player.team));
        if (metres > 12 || cost >= least) continue;
        least = cost;
        man = opponent.index;
    }
    return man;
}

}  // namespace

void support_attack(Brain& brain, const State& state, int team, vec2 focus) {
    for (const Player& player : squad(state, team)) {
        if (!positioning(brain, state, player)) continue;
        Mind& mind = brain.minds[player.index];
        const vec2 home = station(state, player, focus, true);
        if (state.phase == Phase::corner) {
            mind.space = {};
        } else if (state.tick >= mind.next_search) {
            find_space(brain, state, player, focus, home);
        }
        mind.target = inside_pitch(state, clear_of(inside_pitch(state, home + mind.space, 2.5F), focus), 1);
        mind.hurry = (mind.target.x - player.position.x) * forward(state, team) > 7 && player.stamina > 0.5F;
    }
}

void defend_space(Brain& brain, const State& state, int team, vec2 focus) {
    std::array<bool, max_players> marked{};
    const vec2 goal = own_goal(state, team);
    for (const Player& player : squad(state, team)) {
        if (!positioning(brain, state, player)) continue;
        Mind& mind = brain.minds[player.index];
        vec2 place = station(state, player, focus, false);
        // In a big team the midfield holds its ground, or the box would be a thicket of legs.
        const bool marks = slot_of(state, player, false).depth < (state.setup.team_size > 7 ? 0.5F : 1);
        const int man = marks ? man_to_mark(state, player, place, focus, marked) : nobody;
        if (man != nobody) {
            marked[man] = true;
            const vec2 at = state.players[man].position + state.players[man].velocity * 0.3F;
            const vec2 goal_side = at + unit(goal - at) * 2.2F + unit(focus - at) * 0.8F;
            place = clear_of(place + (goal_side - place) * skill_of(state, team).marking, at, 2.4F);
        }
        mind.target = inside_pitch(state, clear_of(place, focus), 1);
        mind.hurry = (player.position.x - mind.target.x) * forward(state, team) > 6 && player.stamina > 0.4F;
    }
}

}  // namespace rotofoot::ai
