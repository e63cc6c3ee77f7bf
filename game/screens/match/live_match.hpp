#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/play/match.hpp"
#include "game/replay/recording.hpp"
#include "game/screens/match/plan.hpp"

namespace rotofoot::screens {

/// A match played in real time: fixed ticks, whatever the frame rate, with people at the controls.
struct LiveMatch {
    play::Match match;

    std::vector<Person> people;
    replay::Snapshot earlier;  // The last two ticks, which the picture lies between.
    replay::Snapshot latest;
    float tick_share = 0;            // How far the clock is past `latest`, 0 to 1 of a tick.
    std::vector<sim::Event> events;  // Those of the last frame.
    std::optional<replay::Recorder> recorder;
};

/// With no people the computer plays itself.
LiveMatch start_live_match(const MatchPlan& plan, bool automatic_switching = true);

/// Gives this frame's input to each person's controller.
void read_people(LiveMatch& live, const Session& session, const input::State& input, float pixels_per_metre);

/// Runs the ticks that `seconds` hold. `pointer` is the point of the pitch under the mouse.
void run_for(LiveMatch& live, float seconds, glm::vec2 pointer = {});

/// Lets go of everyone's buttons, for when play is interrupted.
void release_people(LiveMatch& live);

/// The moment to draw.
replay::Snapshot shown_moment(const LiveMatch& live);

/// Asks for each person's gamepad to rumble with what happened to them in the last frame.
void feel_events(const LiveMatch& live, Session& session);

}  // namespace rotofoot::screens
