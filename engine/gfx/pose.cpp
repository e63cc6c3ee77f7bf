#include "engine/gfx/pose.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace rotofoot::gfx {
namespace {

constexpr unsigned steps_per_quarter = 256;
constexpr unsigned parts_per_step = 1024;
constexpr unsigned parts_per_quarter = steps_per_quarter * parts_per_step;

/// A quarter turn, summed from the Taylor series so that every platform gets the same values.
constexpr auto sine_table = [] {
    std::array<float, steps_per_quarter + 2> table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
        const double angle = static_cast<double>(step) * std::numbers::pi / 2 / steps_per_quarter;
        double sum = 0;
        double term = angle;
        for (int power = 1; power < 20; power += 2) {
            sum += term;
            term *= -angle * angle / ((power + 1) * (power + 2));
        }
        table[step] = static_cast<float>(sum);
    }
    return table;
}();

float sine_of(unsigned parts) {
    const unsigned quarter = parts / parts_per_quarter % 4;
    const unsigned rest = parts % parts_per_quarter;
    const unsigned rising = quarter % 2 == 0 ? rest : parts_per_quarter - rest;
    const float before = sine_table[rising / parts_per_step];
    const float after = sine_table[rising / parts_per_step + 1];
    const float sine =
        before + (after - before) * static_cast<float>(rising % parts_per_step) / parts_per_step;
    return quarter < 2 ? sine : -sine;
}

}  // namespace

glm::vec2 direction_of(float angle) {
    if (!(std::abs(angle) < 1e9F)) return {1, 0};
    const double exact = angle * (2 * parts_per_quarter / std::numbers::pi);
    const auto parts = static_cast<unsigned>(static_cast<std::int64_t>(exact + std::copysign(0.5, exact)));
    return {sine_of(parts + parts_per_quarter), sine_of(parts)};
}

}  // namespace rotofoot::gfx
