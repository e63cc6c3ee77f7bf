#pragma once

#include <optional>

#include "game/screens/lab/pages.hpp"

// What surrounds the stage on every page of the lab.

namespace rotofoot::screens::lab {

struct Layout {
    ui::Box previous, next, close;
    ui::Box title;
    ui::Box tabs;  ///< One pip for each page.
    ui::Box cost;
    ui::Box stage;
    ui::Box explanation;
    float knob_hints_y = 0;
    float footer_y = 0;
};

Layout layout_for(const ui::Fonts& fonts);

/// The names of the buttons on the device in use.
struct Legends {
    std::string_view hand, dial, variant, page, back;
};

/// `pointer` is in units, and lights the button that it is over.
void draw_chrome(const ui::Painter& painter, const Layout& layout, int page,
                 std::optional<float> microseconds, const Legends& legends, glm::vec2 pointer);

}  // namespace rotofoot::screens::lab
