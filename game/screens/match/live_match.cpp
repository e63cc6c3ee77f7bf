#include "game/screens/match/live_match.hpp"

#include <algorithm>
#include <utility>

#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

constexpr std::size_t most_events_a_frame = 256;

controls::Situation situation_of(const LiveMatch& live, int seat, glm::vec2 pointer) {
    const replay::Figure& player = live.latest.players[std::max<int>(live.latest.seats[seat].player, 0)];
    return {player.position, player.facing, pointer};
}

float jolt_of(const sim::Event& event, int team, int player) {
    using enum sim::EventKind;
    const bool own = event.player == player;
    switch (event.kind) {
        case goal:
        case own_goal: return event.team == team ? 1.0F : 0.0F;
        case woodwork: return 0.7F;
        case shot:
        case header: return own ? 0.2F + 0.4F * event.strength : 0.0F;
        case tackle:
        case foul:
        case parry:
        case catch_ball: return own ? 0.45F : 0.0F;
        default: return 0;
    }
}

}  // namespace

LiveMatch start_live_match(const MatchPlan& plan, bool automatic_switching) {
    std::vector<play::SeatSetup> seats(plan.people.size());
    std::ranges::transform(plan.people, seats.begin(), [&](const Person& person) {
        return play::SeatSetup{person.team, automatic_switching};
    });
    LiveMatch live{play::start_match(plan.setup, seats), plan.people};
    live.earlier = live.latest = play::snapshot(live.match);
    live.events.reserve(most_events_a_frame);
    return live;
}

void read_people(LiveMatch& live, const Session& session, const input::State& input, float pixels_per_metre) {
    for (Person& person : live.people) {
        person.controller.pointer_known = session.latest.pointer_known;
        observe(person.controller, input, session.bindings, {dead_zone(session), pixels_per_metre});
    }
}

void run_for(LiveMatch& live, float seconds, glm::vec2 pointer) {
    live.events.clear();
    live.tick_share += seconds * sim::ticks_per_second;
    const int ticks = static_cast<int>(live.tick_share);
    live.tick_share -= static_cast<float>(ticks);
    for (int left = ticks; left > 0; --left) {
        std::array<sim::Command, replay::max_seats> commands{};
        for (int seat = 0; seat < std::ssize(live.people); ++seat) {
            commands[seat] =
                take_command(live.people[seat].controller, situation_of(live, seat, pointer), left);
        }
        const sim::Events events = play::advance(live.match, {commands.data(), live.people.size()});
        live.earlier = std::exchange(live.latest, play::snapshot(live.match));
        if (live.recorder) live.recorder->record(live.latest, {events.begin(), events.end()});
        live.events.insert(live.events.end(), events.begin(), events.end());
    }
}

void release_people(LiveMatch& live) {
    for (Person& person : live.people) release(person.controller);
}

replay::Snapshot shown_moment(const LiveMatch& live) {
    return replay::interpolate(live.earlier, live.latest, live.tick_share);
}

void feel_events(const LiveMatch& live, Session& session) {
    for (int seat = 0; seat < std::ssize(live.people); ++seat) {
        const auto& [controller, team] = live.people[seat];
        if (controller.device.scheme != controls::Scheme::gamepad) continue;
        float& rumble = session.rumble[controller.device.pad];
        for (const sim::Event& event : live.events)
            rumble = std::max(rumble, jolt_of(event, team, live.latest.seats[seat].player));
    }
}

}  // namespace rotofoot::screens
