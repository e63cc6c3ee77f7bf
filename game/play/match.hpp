#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>

#include "game/replay/snapshot.hpp"
#include "game/sim/command.hpp"
#include "game/sim/events.hpp"
#include "game/sim/setup.hpp"
#include "game/sim/statistics.hpp"

namespace rotofoot::play {

/// A place for one person. The computer plays everyone whom no person controls.
struct SeatSetup {
    int team = 0;
    bool automatic_switching = true;  // When false, control follows only the ball and the switch button.
};

struct MatchState;

/// A whole match, as a value. Its parts are hidden so that retuning the football rebuilds no screen.
class Match {
public:
    explicit Match(const MatchState& state);
    Match(const Match& other);
    Match(Match&& other) noexcept;
    Match& operator=(const Match& other);
    Match& operator=(Match&& other) noexcept;
    ~Match();

    MatchState& state() { return *state_; }
    const MatchState& state() const { return *state_; }

private:
    std::unique_ptr<MatchState> state_;
};

/// With no seats the computer plays itself. Throws when the setup or the seats are out of range.
Match start_match(const sim::Setup& setup, std::span<const SeatSetup> seats = {});

/// Plays one tick, with one command for each seat. After full time the players still celebrate.
sim::Events advance(Match& match, std::span<const sim::Command> commands = {});

/// Cuts short the wait after a goal or at half-time: the next tick is the kick-off.
void skip_wait(Match& match);

/// For practice: moves that seat's player to `spot`, facing the goal (at +x), with the ball at his feet.
/// The ball comes back there whenever it is dead.
void place_with_ball(Match& match, int seat, glm::vec2 spot);

/// For practice: an opponent stands on `spot` with the ball, and waits to be tackled.
void place_opponent(Match& match, glm::vec2 spot, glm::vec2 facing);

/// Plays on to the final whistle with nobody at the controls. Throws for practice, which has no end.
void play_to_end(Match& match);

replay::Snapshot snapshot(const Match& match);
const sim::Statistics& statistics(const Match& match);
bool finished(const Match& match);

/// The team that won, by goals or by the shoot-out. Nothing for a draw, or before the end.
std::optional<int> winner(const Match& match);

}  // namespace rotofoot::play
