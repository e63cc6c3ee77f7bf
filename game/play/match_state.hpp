#pragma once

#include "game/ai/brain.hpp"
#include "game/play/match.hpp"

namespace rotofoot::play {

struct Seat {
    SeatSetup setup;
    int player = sim::nobody;
    int former_player = sim::nobody;
    int switched_at = sim::long_ago;
    int in_charge_at = sim::long_ago;  // When the person, and not the computer, last gave the command.
    bool set_to_dive = false;          // In goal for a penalty, he has pressed before it was struck.
    sim::Command previous;             // As the person gave it.
    sim::Command stale;                // What was held when control last moved, and has been ever since.
};

struct Seats {
    std::array<Seat, replay::max_seats> places{};
    std::size_t count = 0;

    std::span<Seat> taken() { return std::span(places).first(count); }
    std::span<const Seat> taken() const { return std::span(places).first(count); }
};

struct MatchState {
    sim::State game;
    ai::Brain brain;
    Seats seats;
    sim::Commands commands{};
};

}  // namespace rotofoot::play
