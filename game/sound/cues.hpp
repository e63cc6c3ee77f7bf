#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace rotofoot::sim {
struct Event;
struct Pitch;
}  // namespace rotofoot::sim

namespace rotofoot::replay {
struct Snapshot;
}

namespace rotofoot::sound {

enum class Effect : std::uint8_t {
    menu_move,
    menu_select,
    menu_back,
    menu_error,
    prompt_done,
    countdown,
    fanfare,

    touch,
    kick,
    header,
    tackle,
    slide,
    bounce,
    woodwork,
    net,
    boards,
    parry,
    catch_ball,

    whistle,
    whistle_foul,
    whistle_half_time,
    whistle_full_time,

    // The crowd's reactions. They are heard only while Cues::crowd_level is above zero.
    roar,
    ooh,
    boo,
    applause,
};

struct Cue {
    Effect effect = Effect::menu_move;
    float strength = 1;  // 0 to 1.
    float pan = 0;       // -1 is left, 1 is right.
};

/// What one frame wants heard. It is made afresh each frame, so asking for nothing fades to silence.
struct Cues {
    std::array<Cue, 16> list{};
    std::size_t count = 0;
    float crowd_level = 0;  // 0 is no crowd, 1 is a full stadium.
    float excitement = 0;   // 0 is a murmur, 1 is everyone on their feet.
    float crowd_pan = 0;    // Towards the end that is excited.
    bool tune = false;

    [[nodiscard]] std::span<const Cue> effects() const { return {list.data(), count}; }
};

/// Asks for an effect, once. When the list is full it takes the place of the weakest.
void cue(Cues& cues, Effect effect, float strength = 1, float pan = 0);

/// Asks for the crowd at this moment of a match, and for the sounds of `events`. Call it on every frame that
/// shows the match moving, with the events that are new since the last. `listener_x` is the middle of the
/// view, in metres.
void cue_match(Cues& cues, const replay::Snapshot& snapshot, std::span<const sim::Event> events,
               float listener_x, const sim::Pitch& pitch);

}  // namespace rotofoot::sound
