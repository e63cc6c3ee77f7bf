#pragma once

#include "game/ui/painter.hpp"
#include "game/view/scene.hpp"

namespace rotofoot::view {

/// Scoreboard or shoot-out tally (top left), radar (bottom right), edge markers and banner. Practice has only
/// the edge markers.
void draw_hud(const ui::Painter& painter, const Scene& scene);

void draw_scoreboard(const ui::Painter& painter, const replay::Fixture& fixture,
                     const replay::Snapshot& snapshot);

/// Goals, fouls, cards, penalties, half-time, golden goal and full time, across the upper part of the screen.
void draw_banner(const ui::Painter& painter, const Scene& scene);

/// At a kick-off, for the first person's side.
void draw_way_to_attack(const ui::Painter& painter, const Scene& scene);

/// The aim of the person in `seat`, at `pixel`. It closes up as a shot charges.
void draw_cursor(const ui::Painter& painter, const replay::Snapshot& snapshot, int seat, glm::vec2 pixel);

/// Nearest beside filtered, enlarged, round `player` (an index of the snapshot's), or the ball if that is -1.
void draw_magnifier(const ui::Painter& painter, const Scene& scene, int player);

}  // namespace rotofoot::view
