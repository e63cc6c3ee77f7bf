#include "game/screens/practice/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace rotofoot::screens {
namespace {

constexpr float metres_to_run = 9;
constexpr float metres_to_reach = 4;
constexpr float radians_to_turn = 5;
constexpr float seconds_to_sprint = 0.9F;
constexpr float radians_to_bend = 0.07F;
/// Later than this, a change of course is more likely the keeper's or the post's.
constexpr float bending_seconds = 0.45F;

float angle_between(glm::vec2 a, glm::vec2 b) {
    return std::abs(std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b)));
}

bool did(const Observation& seen, sim::EventKind kind) {
    return std::ranges::any_of(
        seen.events, [&](const sim::Event& event) { return event.kind == kind && event.team == 0; });
}

float bend_so_far(Effort& effort, const Observation& seen) {
    const glm::vec2 flight{seen.after.ball.velocity};
    effort.since_shot += seen.seconds;
    if (did(seen, sim::EventKind::shot)) effort = {.kicked = flight};
    const bool flying =
        effort.kicked != glm::vec2{} && effort.since_shot < bending_seconds && seen.after.ball.owner < 0;
    return flying ? angle_between(effort.kicked, flight) / radians_to_bend : 0;
}

}  // namespace

void judge(Effort& effort, Skill skill, const Observation& seen) {
    const int player = std::max<int>(seen.after.seats[0].player, 0);
    const replay::Figure& now = seen.after.players[player];
    const bool moving = seen.controller.move != glm::vec2{};
    const bool by_ball = glm::distance(now.position, glm::vec2(seen.after.ball.position)) < metres_to_reach;
    const auto if_so = [](bool happened, float amount = 1) { return happened ? amount : 0; };
    switch (skill) {
        case Skill::run:
            effort.done += if_so(moving, glm::length(now.velocity) * seen.seconds / metres_to_run);
            break;
        case Skill::turn:
            effort.done += angle_between(seen.before.players[player].facing, now.facing) / radians_to_turn;
            break;
        case Skill::sprint:
            effort.done += if_so(moving && seen.controller.sprint, seen.seconds / seconds_to_sprint);
            break;
        case Skill::pass: effort.done += if_so(did(seen, sim::EventKind::pass)); break;
        case Skill::lob: effort.done += if_so(did(seen, sim::EventKind::lob)); break;
        case Skill::shoot: effort.done += if_so(did(seen, sim::EventKind::shot)); break;
        case Skill::bend: effort.done = bend_so_far(effort, seen); break;
        case Skill::slide: effort.done += if_so(now.action == sim::Action::slide && by_ball); break;
        case Skill::tackle: effort.done += if_so(now.action == sim::Action::tackle && by_ball); break;
        case Skill::switch_player: effort.done += if_so(seen.before.seats[0].player != player); break;
    }
}

}  // namespace rotofoot::screens
