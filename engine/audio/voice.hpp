#pragma once

#include <cstdint>

#include "engine/audio/block.hpp"
#include "engine/audio/filter.hpp"
#include "engine/audio/tone.hpp"
#include "engine/audio/waves.hpp"

namespace rotofoot::audio {

/// A tone while it sounds. It starts from silence and ends in silence.
class Voice {
public:
    Voice() = default;
    Voice(const Tone& tone, const Note& note, std::uint32_t noise_seed);

    /// Adds the next block to `bus`.
    void render(Bus& bus);

    /// Dies away in a few milliseconds, to make room for another.
    void give_way();

    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] bool giving_way() const { return giving_way_; }

    /// How loud it is, or soon will be.
    [[nodiscard]] float importance() const;

private:
    Ramp advance_level(float wobble);
    Block oscillate(float hz);
    void colour(Block& samples);

    Tone tone_;
    Stereo<float> pan_;
    Filter filter_;
    float release_factor_ = 0;
    float envelope_ = 0;
    float level_ = 0;
    int age_ = 0;  // In blocks; negative while it waits to start.
    Phase phase_ = 0;
    Phase modulator_phase_ = 0;
    Phase wobble_phase_ = 0;
    std::uint32_t noise_ = 1;
    bool active_ = false;
    bool giving_way_ = false;
};

}  // namespace rotofoot::audio
