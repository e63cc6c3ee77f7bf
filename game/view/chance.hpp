#pragma once

#include <cstdint>

namespace rotofoot::view {

/// Well-mixed bits from any number, the same on every platform.
constexpr std::uint32_t scramble(std::uint32_t value) {
    value = (value ^ value >> 16) * 0x7FEB352DU;
    value = (value ^ value >> 15) * 0x846CA68BU;
    return value ^ value >> 16;
}

/// The picture's own random numbers, so that drawing never disturbs a match.
class Chance {
public:
    constexpr Chance() = default;
    constexpr explicit Chance(std::uint32_t seed) : state_(scramble(seed)) {}

    constexpr float between(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 8) / (1 << 24);
    }
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint32_t>(count)); }

private:
    constexpr std::uint32_t next() { return scramble(state_ += 0x9E3779B9U); }

    std::uint32_t state_ = 0;
};

}  // namespace rotofoot::view
