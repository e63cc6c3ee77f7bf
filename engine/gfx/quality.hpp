#pragma once

#include <cstdint>

namespace rotofoot::gfx {

enum class Quality : std::uint8_t {
    nearest,   ///< Nearest sampling, one-bit masks, hard shadows.
    filtered,  ///< Bilinear sampling, grey masks, soft shadows.
};

}  // namespace rotofoot::gfx
