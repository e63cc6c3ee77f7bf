#pragma once

#include <array>
#include <cstdint>

#include "engine/gfx/image.hpp"

namespace rotofoot::data {

enum class Vision : std::uint8_t { normal, protanopia, deuteranopia, tritanopia };

inline constexpr std::array every_vision{Vision::normal, Vision::protanopia, Vision::deuteranopia,
                                         Vision::tritanopia};

/// How unlike two colours look, as their distance in CIELAB: 2 can just be seen, and black to white is 100.
float difference(gfx::Rgb a, gfx::Rgb b, Vision vision);

/// Their difference to whoever finds them most alike.
float least_difference(gfx::Rgb a, gfx::Rgb b);

}  // namespace rotofoot::data
