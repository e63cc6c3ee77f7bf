#pragma once

#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

// The words that lie over the attract loop.

namespace rotofoot::screens::attract {

/// How to start a match and how to reach the menu, on the device in use.
void draw_prompt(const ui::Painter& painter, const Session& session, float seconds);

/// The same on one line, out of the way of the match.
void draw_corner_prompt(const ui::Painter& painter, const Session& session, float seconds);

void draw_controls_card(const ui::Painter& painter, const Session& session);

/// The line between the two qualities, `split` pixels from the left, with their names on either side.
void draw_divider(const ui::Painter& painter, int split);

}  // namespace rotofoot::screens::attract
