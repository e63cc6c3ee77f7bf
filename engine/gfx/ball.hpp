#pragma once

#include <glm/vec2.hpp>

#include "engine/gfx/canvas.hpp"
#include "engine/gfx/texture.hpp"

namespace rotofoot::gfx {

/// The table that makes a flat texture look like a ball: for each point of the disc, where to look in the
/// texture and how it is lit. One table serves every diameter up to the one it was made for,
/// at any position, because it is read with interpolation.
class Sphere {
public:
    Sphere() = default;
    /// `ambient` is how bright the side away from the light is, from 0 to 1.
    explicit Sphere(float max_diameter, double ambient = 0.42);

    [[nodiscard]] int side() const { return deformation_.size().width; }

    /// Runs from rim to rim. Each entry is two signed halves, u then v, in 65536ths of a turn.
    [[nodiscard]] const QuadPlane& deformation() const { return deformation_; }

    /// The shading overlay, of the same size, as premultiplied 0xAARRGGBB.
    [[nodiscard]] const QuadPlane& shading() const { return shading_; }

private:
    QuadPlane deformation_;
    QuadPlane shading_;
};

/// How a ball lies. The texture's width is one whole turn, so half of it shows at a time.
struct Roll {
    glm::vec2 offset{0, 0};  ///< The point of the texture, in turns, that is on top of the ball.
    float spin = 0;          ///< Radians that the pattern is turned clockwise.
};

/// `roll` after travelling without slip, whatever its spin: the pattern seen from above moves with the
/// travel. `travel` and `diameter` are in the same unit.
[[nodiscard]] Roll rolled(Roll roll, glm::vec2 travel, float diameter);

struct BallPose {
    glm::vec2 centre{0, 0};
    float diameter = 0;  ///< In pixels; need not be whole.
    Roll roll;
};

/// The steps from a flat square to a ball, which can be left out to show what each does.
struct BallStages {
    bool shading = true;
    bool deformation = true;
    bool round_mask = true;
};

/// A texture whose side is about four times the diameter is as sharp as can be shown.
void draw_ball(const Canvas& canvas, const Sphere& sphere, const Texture& texture, const BallPose& pose,
               float opacity = 1, BallStages stages = {});

}  // namespace rotofoot::gfx
