#pragma once

#include "engine/gfx/image.hpp"

namespace rotofoot::art {

gfx::Image paint_ball();
gfx::Image paint_flag();
gfx::Image paint_grass();
gfx::Image paint_town();

}  // namespace rotofoot::art
