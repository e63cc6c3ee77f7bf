#pragma once

#include "game/replay/fixture.hpp"
#include "game/replay/snapshot.hpp"
#include "game/sim/statistics.hpp"

namespace rotofoot::ui {
class Painter;
}

namespace rotofoot::screens {

/// "2–1", or "1–1 (4–3)" after penalties.
std::string score_line(sim::Mode mode, std::array<std::uint8_t, 2> goals,
                       std::array<std::uint8_t, 2> penalties);

/// The score, the statistics and a map of the shots, in the top three quarters of a menu's page.
void draw_report(const ui::Painter& page, std::string_view heading, const replay::Fixture& fixture,
                 const replay::Snapshot& moment, const sim::Statistics& statistics);

}  // namespace rotofoot::screens
