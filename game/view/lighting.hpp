#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "game/replay/fixture.hpp"

namespace rotofoot::view {

/// The colours and shadows of one time of day on one turf.
class Lighting {
public:
    explicit Lighting(const replay::Fixture& fixture);

    /// `colour` as it looks on the pitch.
    [[nodiscard]] gfx::Rgb lit(gfx::Rgb colour, float brightness = 1) const;
    /// `colour` as it looks beyond the reach of the floodlights.
    [[nodiscard]] gfx::Rgb outdoors(gfx::Rgb colour) const;
    /// The same for the town, where whatever is white by day is a lamp by night.
    [[nodiscard]] gfx::Rgb town(gfx::Rgb colour) const;
    [[nodiscard]] gfx::Rgb line_paint() const;
    /// Plain grass has a `brightness` of 1 and no `wear`; at a wear of 1 it is bare earth or snow.
    [[nodiscard]] gfx::Rgb turf(float brightness, float wear = 0) const;

    [[nodiscard]] bool floodlit() const { return time_ == replay::TimeOfDay::night; }
    [[nodiscard]] int light_count() const { return floodlit() ? 4 : 1; }
    /// Where the shadow of something a metre above `point` falls, from that point.
    [[nodiscard]] glm::vec2 shadow(int light, glm::vec2 point) const;
    /// How far the roof hides the sun from `point`, from 0 to 1, with an edge `softness` metres either way.
    [[nodiscard]] float roof_shade(glm::vec2 point, float softness) const;
    /// What the shadow of one light takes away.
    [[nodiscard]] gfx::Rgb shadow_depth() const;

private:
    replay::TimeOfDay time_;
    sim::Turf turf_;
    glm::vec2 boards_corner_;
};

}  // namespace rotofoot::view
