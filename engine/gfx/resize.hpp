#pragma once

#include "engine/gfx/image.hpp"
#include "engine/gfx/surface.hpp"

namespace rotofoot::gfx {

/// A copy of `area`. What lies outside the image is transparent.
[[nodiscard]] Image crop(const Image& image, Rect area);

/// Each new pixel is the average of the area it covers, weighted by alpha so that no edge darkens.
[[nodiscard]] Image resize(const Image& image, Size size);

}  // namespace rotofoot::gfx
