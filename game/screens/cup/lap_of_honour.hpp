#pragma once

#include "game/replay/fixture.hpp"
#include "game/screens/screen.hpp"

namespace rotofoot::screens {

/// The camera dives into the stadium, where `team` of the fixture dance round the trophy before their crowd.
ScreenPtr open_lap_of_honour(const replay::Fixture& fixture, int team);

}  // namespace rotofoot::screens
