#include "tests/game/play/people.hpp"

#include <deque>

#include "game/sim/geometry.hpp"
#include "game/sim/pitch.hpp"
#include "game/sim/random.hpp"

namespace rotofoot::play::people {
namespace {

using namespace sim;

constexpr int frame_ticks = 4;
constexpr int late_frames = 6;

/// What a person sees, with everything that moves carried forward by the time it took him to see it.
struct Sight {
    const replay::Snapshot& seen;
    float late;
    int player;
    bool has_ball;
    vec2 me, ball, goal;

    vec2 place_of(const replay::Figure& figure) const { return figure.position + figure.velocity * late; }
};

struct Person {
    Script script;
    Random random;
    int frame = 0;
    int kick_frames = 0;  // Left to hold the button, and then to keep the aim.
    Command kick;
    vec2 spin{1, 0};
};

void begin_kick(Person& person, bool Command::*button, vec2 aim, float seconds) {
    person.kick = {.aim = aim};
    person.kick.*button = true;
    person.kick_frames = 2 + static_cast<int>(seconds * ticks_per_second / frame_ticks);
}

vec2 nearest_opponent(const Sight& sight, vec2 place) {
    vec2 nearest{1000, 0};
    for (const replay::Figure& figure : sight.seen.players) {
        if (!figure.present || figure.team == 0) continue;
        if (distance(sight.place_of(figure), place) < distance(nearest, place))
            nearest = sight.place_of(figure);
    }
    return nearest;
}

vec2 far_corner(const Sight& sight) {
    return sight.goal + vec2{0, -2.4F * sign(sight.me.y)};
}

/// The free team-mate who is furthest up the pitch.
std::optional<vec2> open_mate(const Sight& sight) {
    std::optional<vec2> best;
    for (int index = 1; index < max_team_size; ++index) {
        if (!sight.seen.players[index].present || index == sight.player) continue;
        const vec2 mate = sight.place_of(sight.seen.players[index]);
        bool open = within(mate, sight.me, 22);
        for (const float along : {0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
            const vec2 point = sight.me + (mate - sight.me) * along;
            open = open && !within(nearest_opponent(sight, point), point, 1.3F + along * 1.7F);
        }
        if (open && (!best || distance(mate, sight.goal) < distance(*best, sight.goal))) best = mate;
    }
    return best;
}

Command attack_sensibly(Person& person, const Sight& sight) {
    const vec2 threat = nearest_opponent(sight, sight.me);
    const vec2 to_goal = unit(sight.goal - sight.me);
    const bool stopped = sight.seen.phase != Phase::play || sight.seen.players[sight.player].keeper;
    const bool pressed = within(threat, sight.me, 5.5F) && dot(threat - sight.me, to_goal) > 0;
    const std::optional<vec2> mate = open_mate(sight);
    const float shake = person.random.error(0.06F);
    const auto shaky = [&](vec2 aim) { return aim + right_of(aim - sight.me) * shake; };
    if (within(sight.me, sight.goal, pressed ? 12 : 15) && std::abs(to_goal.x) > 0.5F) {
        begin_kick(person, &Command::shoot, shaky(far_corner(sight)), 0.35F);
    } else if (mate && (stopped ||
                        (pressed && (within(threat, sight.me, 3) || dot(*mate - sight.me, to_goal) > 2)))) {
        begin_kick(person, &Command::pass, shaky(*mate), 0.08F);
    } else if (stopped) {
        begin_kick(person, &Command::pass, shaky(sight.me + to_goal * 20.0F), 0.4F);
    }
    const vec2 heading =
        unit(to_goal + unit(sight.me - threat) * (1.2F * ramp(distance(threat, sight.me), 7, 2)));
    return {.move = heading, .aim = sight.me + heading * 10.0F, .sprint = !pressed};
}

Command attack_with_trick(Person& person, const Sight& sight) {
    const Script script = person.script;
    const float ahead = sign(sight.goal.x);
    const vec2 favourite_spot = sight.goal + vec2{-ahead * 9, 6};
    const vec2 heading = unit((script == Script::diagonal_shot ? favourite_spot : sight.goal) - sight.me);
    const bool stopped = sight.seen.phase != Phase::play || sight.seen.players[sight.player].keeper;
    const bool in_range = script == Script::diagonal_shot ? within(sight.me, favourite_spot, 4)
                                                          : within(sight.me, sight.goal, 16);
    if (script == Script::lob_from_halfway && sight.me.x * ahead > -3) {
        begin_kick(person, &Command::pass, sight.goal + vec2{ahead, 1.5F}, 0.3F);
    } else if (in_range) {
        begin_kick(person, &Command::shoot, far_corner(sight), 0.45F);
    } else if (stopped) {
        begin_kick(person, &Command::pass, open_mate(sight).value_or(sight.goal), 0.08F);
    }
    person.spin = turned(person.spin, 0.6F);
    const vec2 facing =
        script == Script::spin ? person.spin : heading * (script == Script::backwards ? -1.0F : 1.0F);
    return {.move = heading, .aim = sight.me + facing * 10.0F, .sprint = script == Script::run_and_shoot};
}

Command go_for_ball(const Person& person, const Sight& sight) {
    const float metres = distance(sight.me, sight.ball);
    const vec2 ahead = sight.ball + flat(sight.seen.ball.velocity) * std::min(0.5F, metres / 16);
    const bool theirs = sight.seen.ball.owner >= max_team_size;
    const bool press = person.frame % 2 == 0;
    if (person.script == Script::sensible && theirs && metres > 2.6F) {
        // He gets between the ball and his goal before he goes in.
        const vec2 goal_side = ahead + unit(-sight.goal - ahead) * std::min(3.0F, metres / 2);
        return {.move = unit(goal_side - sight.me), .aim = sight.ball, .sprint = true};
    }
    return {
        .move = sight.seen.ball.landing ? unit(*sight.seen.ball.landing - sight.me) : unit(ahead - sight.me),
        .aim = sight.ball,
        .shoot = press && theirs && metres < 2.2F,
        .slide = press && person.script == Script::slide_at_everything && metres<4.5F, .sprint = metres> 4};
}

Command decide(Person& person, const Sight& sight) {
    if (person.script == Script::idle) return {};
    const bool mine = sight.has_ball;
    if (person.script == Script::spam) {
        return {.move = unit((mine ? sight.goal : sight.ball) - sight.me),
                .aim = sight.goal,
                .shoot = person.random.chance(0.5F),
                .pass = person.random.chance(0.3F),
                .slide = person.random.chance(0.05F),
                .sprint = true};
    }
    if (!mine) person.kick_frames = 0;
    if (person.kick_frames > 0) {
        if (--person.kick_frames == 0) person.kick.shoot = person.kick.pass = false;
        person.kick.move = unit(person.kick.aim - sight.me);
        return person.kick;
    }
    if (!mine) return go_for_ball(person, sight);
    return person.script == Script::sensible ? attack_sensibly(person, sight)
                                             : attack_with_trick(person, sight);
}

}  // namespace

Match play_as(Script script, const Setup& setup) {
    const std::array<SeatSetup, 1> seat{};
    Match match = start_match(setup, seat);
    Person person{script, Random(setup.seed + 77)};
    const std::size_t delay = script == Script::sensible ? late_frames : 0;
    const float late = static_cast<float>(delay * frame_ticks) / ticks_per_second;
    std::deque<replay::Snapshot> memory;
    for (; !finished(match); ++person.frame) {
        memory.push_back(snapshot(match));
        if (memory.size() > delay + 1) memory.pop_front();
        const replay::Snapshot& seen = memory.front();
        const replay::Snapshot& now = memory.back();
        Command command;
        if (const int player = now.seats[0].player; player >= 0) {
            const float goal_x = pitch_for(setup).half_length * (seen.home_attacks_right ? 1.0F : -1.0F);
            const vec2 ball = flat(seen.ball.position) + flat(seen.ball.velocity) * late;
            // He knows where he has steered his own player, and foresees the ball reaching him.
            command = decide(person, {seen,
                                      late,
                                      player,
                                      now.ball.owner == player,
                                      now.players[player].position,
                                      ball,
                                      {goal_x, 0}});
        }
        for (int tick = 0; tick < frame_ticks; ++tick) advance(match, {&command, 1});
    }
    return match;
}

double win_rate(Script script, Level opponents, int first_seed, int matches) {
    int wins = 0;
    for (int i = 0; i < matches; ++i) {
        Setup setup{.seed = static_cast<std::uint64_t>(first_seed + i)};
        setup.teams[1].level = opponents;
        if (winner(play_as(script, setup)) == 0) ++wins;
    }
    return static_cast<double>(wins) / matches;
}

}  // namespace rotofoot::play::people
