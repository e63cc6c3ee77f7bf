#include "game/play/match.hpp"

#include <stdexcept>

#include "game/ai/computer.hpp"
#include "game/play/match_state.hpp"
#include "game/play/seats.hpp"
#include "game/play/switching.hpp"
#include "game/sim/periods.hpp"
#include "game/sim/practice.hpp"
#include "game/sim/step.hpp"

namespace rotofoot::play {

Match::Match(const MatchState& state) : state_(std::make_unique<MatchState>(state)) {}
Match::Match(const Match& other) : Match(other.state()) {}
Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(const Match& other) {
    return *this = Match(other);
}
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

Match start_match(const sim::Setup& setup, std::span<const SeatSetup> seats) {
    if (seats.size() > replay::max_seats) throw std::runtime_error("At most four people can play");
    MatchState state{.game = sim::start(setup), .brain = ai::start_brain(setup)};
    for (SeatSetup seat : seats) {
        if (seat.team != 0 && seat.team != 1) throw std::runtime_error("A person must play for team 0 or 1");
        if (setup.mode == sim::Mode::practice) seat.team = 0;
        state.seats.places[state.seats.count++] = {.setup = seat};
    }
    follow_ball(state.seats, state.game);
    return Match(state);
}

sim::Events advance(Match& match, std::span<const sim::Command> commands) {
    MatchState& state = match.state();
    for (ai::Mind& mind : state.brain.minds) mind.person = false;
    for (const Seat& seat : state.seats.taken()) {
        if (seat.player != sim::nobody) state.brain.minds[seat.player].person = true;
    }
    ai::think(state.brain, state.game, state.commands);
    for (std::size_t i = 0; i < state.seats.count; ++i) {
        apply_seat(state, state.seats.places[i], i < commands.size() ? commands[i] : sim::Command{});
    }
    sim::step(state.game, state.commands);
    if (state.seats.count > 0) follow_ball(state.seats, state.game);
    return state.game.events;
}

void skip_wait(Match& match) {
    sim::State& game = match.state().game;
    if (game.phase == sim::Phase::goal || game.phase == sim::Phase::half_time) game.wait_skipped = true;
}

void place_with_ball(Match& match, int seat, glm::vec2 spot) {
    MatchState& state = match.state();
    state.game.drill = {std::max(0, state.seats.places.at(seat).player), spot};
    sim::start_drill(state.game);
}

void place_opponent(Match& match, glm::vec2 spot, glm::vec2 facing) {
    sim::send_opponent(match.state().game, spot, facing);
}

void play_to_end(Match& match) {
    if (sim::practising(match.state().game)) throw std::runtime_error("Practice has no end to play to");
    match.state().seats = {};
    while (!finished(match)) advance(match);
}

const sim::Statistics& statistics(const Match& match) {
    return match.state().game.statistics;
}

bool finished(const Match& match) {
    return match.state().game.phase == sim::Phase::full_time;
}

std::optional<int> winner(const Match& match) {
    return finished(match) ? sim::leader(match.state().game) : std::nullopt;
}

}  // namespace rotofoot::play
