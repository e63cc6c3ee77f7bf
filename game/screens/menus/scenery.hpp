#pragma once

#include <glm/vec2.hpp>

#include "game/replay/fixture.hpp"
#include "game/screens/screen.hpp"
#include "game/ui/layout.hpp"

namespace rotofoot::ui {
class Painter;
}

// The pictures that menus are made of.
namespace rotofoot::screens {

/// Fills the frame with the drifting rotozoom. Call it before the others here.
Drawn draw_menu_scenery(Session& session, gfx::Surface frame);

void draw_menu_logo(const Session& session, const ui::Painter& page);

/// `centre` is in units. At zoom 1 it is 170 units tall.
void draw_trophy(const Session& session, const ui::Painter& page, glm::vec2 centre, float zoom);

/// A shirt's colour with a stripe of its trim.
void draw_swatch(const ui::Painter& page, const replay::Kit& kit, ui::Box box);

/// Shirt, shorts and socks from the front, about 80 by 120 units at size 1.
void draw_kit(const ui::Painter& page, const replay::Kit& kit, glm::vec2 centre, float size);

}  // namespace rotofoot::screens
