#pragma once

#include <cstdint>

namespace rotofoot::sim {

/// SplitMix64. Draw at most once in an expression: compilers evaluate operands in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(bits() >> 40U) * 0x1p-24F);
    }

    bool chance(float probability) { return between(0, 1) < probability; }

    /// Bell-shaped about zero with this standard deviation, and never beyond three times it.
    float error(float deviation) {
        float sum = 0;
        for (int i = 0; i < 3; ++i) sum += between(-1, 1);
        return sum * deviation;
    }

private:
    std::uint64_t state_;
};

}  // namespace rotofoot::sim
