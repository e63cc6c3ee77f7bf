#include "game/view/maths.hpp"
#include "game/view/stadium/stadium.hpp"

namespace rotofoot::view {

void paint_markings(const Pen& pen, const Site& site) {
    const sim::Pitch& pitch = site.fixture.pitch;
    const gfx::Paint paint{site.lighting.line_paint(), 0.84F};
    const int pixels = std::max(1, rounded(0.135F * site.pixels_per_metre));
    const float thickness = static_cast<float>(pixels) / site.pixels_per_metre;

    // Straight lines are laid on whole pixels, so that they are crisp at every scale.
    const auto rule = [&](glm::vec2 from, glm::vec2 to) {
        const auto corner = [&](glm::vec2 point) {
            return glm::ivec2(glm::round(pen.lens(point - thickness / 2)));
        };
        const glm::ivec2 low = corner(glm::min(from, to));
        const glm::ivec2 size = corner(glm::max(from, to)) - low + pixels;
        draw_rect(pen.canvas, {low.x, low.y, size.x, size.y}, paint);
    };
    rule({0, -pitch.half_width}, {0, pitch.half_width});
    pen.ring({0, 0}, pitch.circle_radius, thickness, paint);
    pen.disc({0, 0}, 0.24F, paint);

    for (const float side : {-1.0F, 1.0F}) {
        const float goal_line = side * pitch.half_length;
        const auto box = [&](float depth, float half_width) {
            const float front = goal_line - side * depth;
            rule({front, -half_width}, {front, half_width});
            for (const float y : {-half_width, half_width}) rule({front, y}, {goal_line, y});
        };
        rule({-pitch.half_length, side * pitch.half_width}, {pitch.half_length, side * pitch.half_width});
        rule({goal_line, -pitch.half_width}, {goal_line, pitch.half_width});
        box(pitch.box_depth, pitch.box_half_width);
        box(pitch.goal_area_depth, pitch.goal_area_half_width);

        const glm::vec2 spot{goal_line - side * pitch.penalty_distance, 0};
        const float radius = pitch.circle_radius * 0.85F;
        const float half_sweep =
            std::acos(std::clamp((pitch.box_depth - pitch.penalty_distance) / radius, -1.0F, 1.0F));
        const float inwards = side > 0 ? pi : 0;
        pen.disc(spot, 0.2F, paint);
        pen.arc(spot, radius, thickness, inwards - half_sweep, 2 * half_sweep, paint);
        for (const float end : {-1.0F, 1.0F}) {
            pen.arc({goal_line, end * pitch.half_width}, 1, thickness, inwards, side * end * pi / 2, paint);
        }
    }
}

}  // namespace rotofoot::view
