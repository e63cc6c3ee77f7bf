#pragma once

#include "engine/gfx/image.hpp"

namespace rotofoot::lettering {

/// The logo and the trophy have three pixels to a unit of the interface, as 1920 x 1080 needs.
gfx::Image paint_logo();
gfx::Image paint_trophy();

/// The rotozoom's texture, which wraps round.
gfx::Image paint_emblem();

/// The lab's first subject. Its glass shows what a grey mask can do.
gfx::Image paint_shield();

gfx::Image paint_icon();

}  // namespace rotofoot::lettering
