#pragma once

#include <array>
#include <cstdint>

#include "engine/audio/block.hpp"
#include "engine/audio/tone.hpp"
#include "engine/audio/voice.hpp"

namespace rotofoot::audio {

/// A fixed set of voices.
class Synth {
public:
    /// Beyond this many tones, the faintest fades out for each new one.
    static constexpr int polyphony = 32;

    void play(Instrument instrument, const Note& note = {});

    /// Adds the next block to `bus`.
    void render(Bus& bus);

    /// Cuts every voice dead. Only for when the synth cannot be heard.
    void clear() { count_ = 0; }

    [[nodiscard]] bool idle() const { return count_ == 0; }

private:
    void start(const Voice& voice);
    void drop_finished();

    std::array<Voice, polyphony + 16> voices_;  // The spare ones let a voice fade out beside its successor.
    std::size_t count_ = 0;
    std::uint32_t seed_ = 0;
};

}  // namespace rotofoot::audio
