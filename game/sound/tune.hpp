#pragma once

#include <cstddef>

#include "engine/audio/block.hpp"
#include "engine/audio/echo.hpp"
#include "engine/audio/synth.hpp"

namespace rotofoot::sound {

/// Plays the score round and round. Notes ring on across the join, so there is no seam.
class Tune {
public:
    /// A sixteenth note, at 134 beats a minute.
    static constexpr int step_blocks = 112;

    audio::Bus render();

    /// Goes back to the start at once. Only for when the tune cannot be heard.
    void rewind();

private:
    void play_step();
    void move_to_next_step();

    audio::Synth synth_;
    audio::Echo echo_{3 * step_blocks, 0.45F};
    std::size_t section_ = 0;
    std::size_t bar_ = 0;
    int step_ = 0;
    int block_ = 0;
};

}  // namespace rotofoot::sound
