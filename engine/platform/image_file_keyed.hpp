#pragma once

#include <cstdint>
#include <span>

#include "engine/gfx/image.hpp"

namespace rotofoot::platform {

/// Decodes a grey or RGB PNG that names one colour as transparent, which SDL2_image 2.6 gets wrong. `image`
/// must already have the file's size. False if the file is damaged.
bool decode_keyed_png(std::span<const std::uint8_t> bytes, gfx::Image& image);

}  // namespace rotofoot::platform
