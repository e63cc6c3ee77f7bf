#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/audio/synth.hpp"
#include "game/sound/fan.hpp"

namespace rotofoot::sound {

/// Now and then, in a quiet spell, one end strikes up a drum, claps along and may sing.
class Chant {
public:
    /// Moves on by a block, and plays the drum on `synth`. The chant dies down unless the match is `calm`.
    void advance(bool calm, audio::Synth& synth);

    [[nodiscard]] Cry song() const;

    /// From 0 to 1: how many hands are meeting at this moment.
    [[nodiscard]] float clapping() const { return clapping_; }

    /// -1 or 1: the end that is chanting.
    [[nodiscard]] float side() const { return count_ % 2 == 0 ? -1 : 1; }

private:
    void play_step(audio::Synth& synth);

    std::uint32_t random_ = 0x51ED270BU;
    std::size_t count_ = 0;  // Of chants so far.
    int block_ = -7000;      // Negative during the wait for the next.
    float fervour_ = 0;
    float clapping_ = 0;
    int note_blocks_left_ = 0;
    Cry note_;
};

}  // namespace rotofoot::sound
