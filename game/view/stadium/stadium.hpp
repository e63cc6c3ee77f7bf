#pragma once

#include "engine/gfx/texture.hpp"
#include "game/ui/fonts.hpp"
#include "game/view/lighting.hpp"
#include "game/view/pen.hpp"
#include "game/view/wardrobe.hpp"

namespace rotofoot::view {

/// A picture of the ground with the centre spot in its middle.
struct Map {
    gfx::Framebuffer bitmap;
    gfx::MipLevels smaller;
    float pixels_per_metre = 1;
    std::uint8_t border = 0;  ///< The colour of all that lies beyond it.

    /// Whether `lens` shows it pixel for pixel.
    [[nodiscard]] bool only_scrolled_by(const Lens& lens) const {
        return lens.angle == 0 && lens.scale == pixels_per_metre;
    }
};

/// A spectator is painted into the stadium seated, and drawn again over that when he jumps.
struct Fan {
    glm::vec2 position{};
    glm::vec2 facing{};
    std::uint8_t team = 0;
    std::uint8_t colours = 0;  ///< An index of Stadium::fan_colours.
    std::uint8_t head = 0;
    std::uint8_t temper = 0;  ///< The lower it is, the less it takes to make him jump.
};

/// A goal at rest, painted once in filtered quality for the camera that only scrolls.
struct RestingGoal {
    gfx::Framebuffer pixels;  ///< With a colour key where the ground shows.
    glm::vec2 corner{};       ///< In pixels from the centre spot.
};

struct Stadium {
    Map ground, town;
    std::array<RestingGoal, 2> goals;
    std::vector<Fan> fans;  ///< Back rows first.
    std::vector<Fan> flag_wavers;
    std::vector<gfx::SpriteColours> fan_colours;
    std::array<gfx::SpriteColours, 2> flag_colours;
};

/// What the builders of the stadium work from.
struct Site {
    const data::Assets& assets;
    const replay::Fixture& fixture;
    const ui::Fonts& fonts;
    const gfx::ColourTable& colours;
    const Lighting& lighting;
    const Wardrobe& wardrobe;
    float pixels_per_metre;
};

[[nodiscard]] Map paint_town(const gfx::Image& picture, const replay::Fixture& fixture,
                             const gfx::ColourTable& colours);

/// Everything but the town.
void build_stadium(Stadium& stadium, const Site& site);

// Its stages, in order.
void paint_stands(const Pen& pen, const Site& site);
void paint_turf(const Pen& pen, const Site& site);
void paint_markings(const Pen& pen, const Site& site);
void paint_goal_shadows(const Pen& pen, const Site& site);
void seat_crowd(Stadium& stadium, const Pen& pen, const Site& site);
void paint_boards(const Pen& pen, const Site& site);
void paint_trackside(const Pen& pen, const Site& site);
void paint_resting_goals(Stadium& stadium, const Pen& pen, const Site& site);

}  // namespace rotofoot::view
