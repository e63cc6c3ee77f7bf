#pragma once

#include "engine/gfx/image.hpp"

namespace rotofoot::art {

/// One cell of the sheet of shirt numbers, in the key hue of the trim.
gfx::Image paint_number(int number);

}  // namespace rotofoot::art
