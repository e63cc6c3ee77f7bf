#pragma once

#include "engine/gfx/image.hpp"

namespace rotofoot::lettering {

/// The logo and the trophy have three pixels to a unit of the interface, as 1920 x 1080 needs.
gfx::Image paint_logo();
gfx::Image paint_trophy();

/// The rotozoom's texture, which wraps round.
gfx::Image paint_emblem();

gfx::Image paint_icon();

}  // namespace rotofoot::lettering
