#pragma once

#include <memory>

#include "engine/gfx/colour_table.hpp"
#include "game/replay/fixture.hpp"
#include "game/ui/fonts.hpp"
#include "game/view/camera.hpp"

namespace rotofoot::view {

struct Scenery;

/// All that is prepared once to show one fixture on one screen. Draw with Canvas{frame, stage.colours, ...}.
struct Stage {
    replay::Fixture fixture;
    Framing framing;
    gfx::ColourTable colours;          ///< Begins with the interface colours, and keeps ramps for menus.
    std::shared_ptr<Scenery> scenery;  ///< Holds working space too, so only one thread may draw at a time.
};

/// For the screen that `fonts` were loaded for. Throws if a user's picture is unfit.
[[nodiscard]] Stage make_stage(const data::Assets& assets, const replay::Fixture& fixture,
                               const ui::Fonts& fonts);

}  // namespace rotofoot::view
