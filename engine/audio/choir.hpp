#pragma once

#include <array>
#include <cstdint>

#include "engine/audio/block.hpp"
#include "engine/audio/waves.hpp"

namespace rotofoot::audio {

/// The three resonances of the mouth, in Hz, that tell one vowel from another.
using Vowel = std::array<float, 3>;

struct Utterance {
    float hz = 120;
    float loudness = 0;
    float breath = 0;  // 0 is one clear voice, 1 is the wash of very many.
    float effort = 0;  // 0 to 1. Shouting is brighter than talking.
    Vowel vowel{500, 1500, 2500};
};

/// Many throats, each a buzz and a breath through the resonances of a vowel.
class Choir {
public:
    static constexpr int size = 32;

    /// Throat n stands in section n % sections, and each section has its own output.
    static constexpr int sections = 4;

    Choir();

    /// Loudness is smoothed. Change the rest in small steps, every few milliseconds.
    void set(int throat, const Utterance& utterance);

    std::array<SlowBlock, sections> render();

private:
    // One array for each quantity, so that several throats are worked at once.
    template <typename Value>
    using PerThroat = std::array<Value, size>;

    struct Resonators {
        PerThroat<float> gain{};
        PerThroat<float> feedback{};
        PerThroat<float> last{};
        PerThroat<float> before_last{};
    };

    PerThroat<Phase> phase_{};
    PerThroat<Phase> step_{};
    PerThroat<std::uint32_t> noise_{};
    PerThroat<float> breath_{};
    PerThroat<float> loudness_{};
    PerThroat<float> wanted_loudness_{};
    PerThroat<float> last_source_{};
    std::array<Resonators, std::tuple_size_v<Vowel>> formants_{};
};

}  // namespace rotofoot::audio
