#include "engine/gfx/blit.hpp"
#include "game/view/maths.hpp"
#include "game/view/scene_palette.hpp"
#include "game/view/scenery.hpp"
#include "game/view/stadium/colours.hpp"

namespace rotofoot::view {
namespace {

constexpr float mesh = 0.3125F;  // Five pixels at the usual scale.
constexpr float post_thickness = 0.27F;
constexpr float flag_height = 2.4F;
constexpr auto see_through = static_cast<std::uint8_t>(cycled_ranges[0].first);  // No blend gives it.
constexpr glm::vec2 wind{0.8F, -0.6F};

/// One goal, in metres. `side` is -1 for the left one.
struct Goal {
    const sim::Pitch& pitch;
    float side;

    [[nodiscard]] glm::vec3 at(float depth, float y, float z) const {
        return {side * (pitch.half_length + depth), y, z};
    }

    /// `back` runs from 0 at the crossbar, over the roof of the net and down to 1 on the ground behind.
    [[nodiscard]] glm::vec3 on_net(float back, float y) const {
        constexpr float roof = 0.6F;
        const float top = pitch.goal_height;
        return back < roof
                   ? at(back / roof * pitch.goal_depth * 0.7F, y, top * (1 - 0.2F * back / roof))
                   : glm::mix(on_net_shoulder(y), at(pitch.goal_depth, y, 0), (back - roof) / (1 - roof));
    }
    [[nodiscard]] glm::vec3 on_net_shoulder(float y) const {
        return at(pitch.goal_depth * 0.7F, y, pitch.goal_height * 0.8F);
    }
};

/// Tall things lean away from the middle of the pitch, as they would to a camera above it.
glm::vec2 leaning(glm::vec3 point) {
    return {point.x + std::copysign(0.2F * point.z, point.x),
            point.y + std::copysign(0.07F * point.z, point.y)};
}

/// Metres that the net is pushed out, or 0 once it has settled.
float push_of(const Bulge& bulge) {
    const float push = bulge.strength * std::exp(-2.2F * bulge.age) *
                       (0.55F + 0.45F * std::cos(13 * bulge.age)) * ease(0, 0.06F, bulge.age);
    return push < 0.02F ? 0 : push;
}

/// The net as seen from above: a grid from the crossbar to the back, pushed out where the ball struck.
void draw_net(const Pen& pen, const Goal& goal, const Bulge& bulge, const Lighting& lighting) {
    const gfx::Rgb cord = lighting.lit(white_paint, 0.95F);
    const glm::vec2 front = leaning(goal.at(0, goal.pitch.goal_half_width, goal.pitch.goal_height));
    const float depth = goal.pitch.half_length + goal.pitch.goal_depth + 0.25F - std::abs(front.x);
    const int rows = rounded(depth / mesh);
    const int columns = rounded(2 * front.y / mesh);
    const float push = push_of(bulge);
    const bool still = push == 0;
    const auto knot = [&](int row, int column) {
        const float back = static_cast<float>(row) / static_cast<float>(rows);
        glm::vec2 point{front.x + goal.side * depth * back,
                        front.y * (2 * static_cast<float>(column) / static_cast<float>(columns) - 1)};
        if (!still)
            point += glm::vec2{goal.side, 0.25F * (point.y - bulge.where.y)} * push * back *
                     ease(2.8F, 0, std::abs(point.y - bulge.where.y));
        return point;
    };
    // On a screen that only scrolls, a resting cord is a row or a column of pixels, which is crisp.
    const bool on_pixels = still && pen.lens.angle == 0 && pen.lens.origin == glm::round(pen.lens.origin);
    const auto draw_cord = [&](glm::vec2 from, glm::vec2 to, bool hem) {
        const float thickness = hem ? 0.09F : 0.04F;
        if (!on_pixels) return pen.line(from, to, thickness, {cord, 0.85F});
        const int pixels = std::max(1, rounded(thickness * pen.lens.scale));
        const glm::ivec2 low = glm::floor(pen.lens(glm::min(from, to)));
        const glm::ivec2 size = glm::ivec2(glm::floor(pen.lens(glm::max(from, to)))) - low + pixels;
        const float cover = 0.85F * std::min(1.0F, thickness * pen.lens.scale);
        draw_rect(pen.canvas, {low.x, low.y, size.x, size.y}, {gfx::mix(lighting.turf(0.75F), cord, cover)});
    };
    for (int column = 0; column <= columns; ++column) {
        draw_cord(knot(0, column), knot(rows, column), column == 0 || column == columns);
    }
    const int step = still ? columns : 1;
    for (int row = 1; row <= rows; ++row) {
        for (int column = 0; column < columns; column += step) {
            draw_cord(knot(row, column), knot(row, column + step), row == rows);
        }
    }
}

template <typename Project>
void draw_frame(const Pen& pen, const Goal& goal, Project project, float thickness, gfx::Paint paint) {
    const float y = goal.pitch.goal_half_width;
    const float z = goal.pitch.goal_height;
    for (const float post : {-y, y})
        pen.line(project(goal.at(0, post, 0)), project(goal.at(0, post, z)), thickness, paint);
    pen.line(project(goal.at(0, -y, z)), project(goal.at(0, y, z)), thickness, paint);
}

void draw_goal(const Pen& pen, const Goal& goal, const Bulge& bulge, const Lighting& lighting) {
    draw_net(pen, goal, bulge, lighting);
    draw_frame(pen, goal, leaning, post_thickness + 0.12F, {{24, 30, 44}, 0.7F});
    draw_frame(pen, goal, leaning, post_thickness - 0.03F, {lighting.lit(white_paint)});
}

void draw_corner_flag(const Pen& pen, const Scene& scene, glm::vec2 corner) {
    const Scenery& scenery = *scene.stage.scenery;
    const glm::vec2 top = corner + glm::sign(corner) * 0.2F * flag_height;
    const auto frame =
        static_cast<int>(cycle(scene.effects.seconds, 1.6, corner.x * 0.37F) * flag_sheet.columns);
    pen.line(corner, top, 0.11F, {scenery.lighting.lit(white_paint)});
    draw_placed(pen.canvas, scenery.wardrobe.flag.at(frame).place(pen.lens, top + wind * 0.52F, wind, 0.55F),
                scenery.corner_flag);
}

}  // namespace

void paint_goal_shadows(const Pen& pen, const Site& site) {
    const sim::Pitch& pitch = site.fixture.pitch;
    const gfx::Paint shade{site.lighting.turf(0.3F), site.lighting.floodlit() ? 0.22F : 0.55F};
    const float half = pitch.goal_half_width;
    for (int light = 0; light < site.lighting.light_count(); ++light) {
        const auto fall = [&](glm::vec3 point) {
            return glm::vec2(point) + site.lighting.shadow(light, point) * point.z;
        };
        for (const float side : {-1.0F, 1.0F}) {
            const Goal goal{pitch, side};
            draw_frame(pen, goal, fall, post_thickness, shade);
            for (int cord = 0; cord <= 16; ++cord) {
                const float share = static_cast<float>(cord) / 16;
                const float y = half * (2 * share - 1);
                pen.line(fall(goal.on_net(0, y)), fall(goal.on_net_shoulder(y)), 0.045F, shade);
                pen.line(fall(goal.on_net(1, y)), fall(goal.on_net_shoulder(y)), 0.045F, shade);
                if (cord % 2 == 0)
                    pen.line(fall(goal.on_net(share, -half)), fall(goal.on_net(share, half)), 0.045F, shade);
            }
            for (const float end : {-1.0F, 1.0F}) {
                const glm::vec2 corner{side * pitch.half_length, end * pitch.half_width};
                pen.line(corner, fall({corner, flag_height}), 0.1F, shade);
            }
        }
    }
    for (const float side : {-1.0F, 1.0F}) {
        const glm::ivec2 low = glm::round(
            pen.lens({side * (pitch.half_length + pitch.goal_depth / 2) - pitch.goal_depth / 2 + side * 0.07F,
                      -half}));
        draw_rect(
            pen.canvas,
            {low.x, low.y, rounded(pitch.goal_depth * pen.lens.scale), rounded(2 * half * pen.lens.scale)},
            {shade.colour, 0.35F});
    }
}

void paint_resting_goals(Stadium& stadium, const Pen& pen, const Site& site) {
    const sim::Pitch& pitch = site.fixture.pitch;
    const glm::vec2 half{pitch.goal_depth / 2 + 0.5F, pitch.goal_half_width + 0.6F};
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 middle{side * (pitch.half_length + pitch.goal_depth / 2), 0};
        const glm::ivec2 low = pen.lens(middle - half);
        const glm::ivec2 size = 2.0F * half * pen.lens.scale;
        const gfx::Rect area = intersect({low.x, low.y, size.x, size.y}, pen.canvas.surface.bounds());
        const gfx::Surface ground = pen.canvas.surface.view(area);
        gfx::Framebuffer pixels(ground.size());
        blit(pixels, ground);
        draw_goal({{pixels, site.colours}, pen.lens.part(area)}, {pitch, side}, {}, site.lighting);
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                if (pixels.at(x, y) == ground.at(x, y)) pixels.at(x, y) = see_through;
            }
        }
        stadium.goals[side > 0 ? 1 : 0] = {std::move(pixels), glm::vec2(area.x, area.y) - pen.lens.origin};
    }
}

void draw_goals_and_flags(const Pen& pen, const Scene& scene) {
    const sim::Pitch& pitch = scene.stage.fixture.pitch;
    const Stadium& stadium = scene.stage.scenery->stadium;
    for (const float side : {-1.0F, 1.0F}) {
        for (const float end : {-1.0F, 1.0F}) {
            const glm::vec2 corner{side * pitch.half_length, end * pitch.half_width};
            if (pen.lens.sees(corner, 2)) draw_corner_flag(pen, scene, corner);
        }
        if (!pen.lens.sees({side * pitch.half_length, 0}, pitch.goal_half_width + 1.5F)) continue;
        const int end = side > 0 ? 1 : 0;
        const Bulge& bulge = scene.effects.nets[end];
        if (push_of(bulge) == 0 && pen.canvas.quality == gfx::Quality::filtered &&
            stadium.ground.only_scrolled_by(pen.lens)) {
            const glm::ivec2 corner = glm::round(pen.lens.origin + stadium.goals[end].corner);
            blit_keyed(pen.canvas.surface, stadium.goals[end].pixels, corner.x, corner.y, see_through);
        } else {
            draw_goal(pen, {pitch, side}, bulge, scene.stage.scenery->lighting);
        }
    }
}

}  // namespace rotofoot::view
