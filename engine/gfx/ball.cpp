#include "engine/gfx/ball.hpp"

#include <cmath>
#include <glm/vec3.hpp>
#include <numbers>

#include "engine/gfx/shape_scan.hpp"
#include "engine/gfx/texture_sample.hpp"

namespace rotofoot::gfx {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr int min_table_side = 32;
constexpr int max_table_side = 128;

/// The point of a unit sphere above (x, y). Points beyond the rim take the rim's value, to filter against.
glm::dvec3 point_on_sphere(glm::dvec2 flat) {
    constexpr double rim = 0.995;
    const double distance = std::sqrt(flat.x * flat.x + flat.y * flat.y);
    if (distance > rim) flat *= rim / distance;
    return {flat.x, flat.y, std::sqrt(1 - flat.x * flat.x - flat.y * flat.y)};
}

/// A row of the texture is squeezed to the disc's chord at that height, and wrapped round the half circle
/// over that chord; likewise a column. So rolling along an axis moves every point as on a real ball.
std::uint32_t deformation_at(glm::dvec3 point) {
    const auto turns = [](double along, double across) {
        const double half_chord = std::sqrt(1 - across * across);
        return static_cast<std::uint16_t>(
            std::lround(std::asin(along / half_chord) / (2 * half_turn) * fixed_one));
    };
    return turns(point.x, point.y) | std::uint32_t{turns(point.y, point.x)} << 16;
}

/// Black that thickens away from a light above and to the upper left, under a white highlight.
std::uint32_t shading_at(glm::dvec3 normal, double ambient) {
    const auto facing_share = [&](glm::dvec3 to) {
        return std::max(0.0, normal.x * to.x + normal.y * to.y + normal.z * to.z);
    };
    const double lit = std::min(1.0, ambient + 0.64 * facing_share({-0.36, -0.48, 0.8}));
    const double highlight = 0.45 * std::pow(facing_share({-0.24, -0.32, 0.9165}), 48);
    const auto white = static_cast<std::uint8_t>(std::lround(255 * highlight));
    return pack({white, white, white},
                static_cast<std::uint32_t>(std::lround(255 * (1 - lit * (1 - highlight)))));
}

/// What `pose` needs of each source: where in it every pixel falls.
struct BallMappings {
    Mapping table, shading, flat_texture;
};

std::optional<BallMappings> ball_mappings(const Sphere& sphere, const Texture& texture,
                                          const BallPose& pose) {
    const glm::dvec2 middle(sphere.side() / 2.0);
    const float table_zoom = pose.diameter / static_cast<float>(sphere.side() - 1);
    const float texture_zoom = 2 * pose.diameter / static_cast<float>(texture.side());
    const auto table = invert(turned(pose.centre, pose.roll.spin, table_zoom), middle);
    const auto shading = invert(turned(pose.centre, 0, table_zoom), middle);
    const auto flat = invert(turned(pose.centre, pose.roll.spin, texture_zoom),
                             glm::dvec2(pose.roll.offset) * static_cast<double>(texture.side()));
    if (!table || !shading || !flat) return {};
    return BallMappings{*table, *shading, *flat};
}

/// The points of the texture that the table's entries at `addresses` stand for.
void deform(const Sphere& sphere, const Addresses& addresses, const Texture& texture, glm::vec2 offset,
            int count, Points& points) {
    const auto fraction = [](float turns) {
        return static_cast<int>((turns - std::floor(turns)) * fixed_one);
    };
    stage::sample_points(sphere.deformation(), addresses, count, {fraction(offset.x), fraction(offset.y)},
                         texture.side(), points);
}

}  // namespace

Sphere::Sphere(float max_diameter, double ambient) {
    const auto side =
        static_cast<int>(std::min<float>(max_table_side, std::max<float>(min_table_side, max_diameter)));
    const auto point = [&](int x, int y) {
        return point_on_sphere(glm::dvec2(x, y) * (2.0 / (side - 1)) - 1.0);
    };
    deformation_ = QuadPlane({side, side}, [&](int x, int y) { return deformation_at(point(x, y)); });
    shading_ = QuadPlane({side, side}, [&](int x, int y) { return shading_at(point(x, y), ambient); });
}

Roll rolled(Roll roll, glm::vec2 travel, float diameter) {
    const glm::vec2 axis = direction_of(roll.spin);
    const glm::vec2 on_texture{travel.x * axis.x + travel.y * axis.y, travel.y * axis.x - travel.x * axis.y};
    roll.offset -= on_texture / (std::numbers::pi_v<float> * diameter);
    roll.offset -= glm::vec2{std::floor(roll.offset.x), std::floor(roll.offset.y)};
    return roll;
}

void draw_ball(const Canvas& canvas, const Sphere& sphere, const Texture& texture, const BallPose& pose,
               float opacity, BallStages stages) {
    if (sphere.side() == 0 || texture.side() == 0) return;
    const auto mappings = ball_mappings(sphere, texture, pose);
    if (!mappings) return;
    const Grid table{{sphere.side(), sphere.side()}, sphere.side(), Quality::filtered};
    const float level =
        std::log2(static_cast<float>(texture.side()) / (std::numbers::pi_v<float> * pose.diameter));
    const float rounding = stages.round_mask ? pose.diameter / 2 : 0.5F;
    const RoundShape outline{.core = glm::vec2(std::max(0.0F, pose.diameter / 2 - rounding)),
                             .radius = rounding,
                             .sharpness = edge_sharpness(canvas.quality)};

    const auto draw = [&](const Batch& batch, Points& points, const Bytes& mask) {
        Colours colours;
        Addresses in_table;
        if (stages.deformation) {
            stage::locate(batch, mappings->table, table, in_table);
            deform(sphere, in_table, texture, pose.roll.offset, batch.count, points);
        } else {
            stage::walk(batch, mappings->flat_texture, points);
        }
        sample_texture(texture, canvas.quality,
                       canvas.quality == Quality::nearest ? std::floor(level) : level, batch.count, colours,
                       [&](const Grid& grid, Addresses& found) {
                           stage::locate_points(points, batch.count, grid, found);
                       });
        if (stages.shading) {
            Colours shading;
            stage::locate(batch, mappings->shading, table, in_table);
            stage::sample(sphere.shading(), in_table, batch.count, shading);
            stage::overlay(colours, shading, batch.count);
        }
        stage::apply_mask(colours, mask, batch.count);
        stage::put_blended(batch, canvas, colours, to_weight(opacity));
    };
    for_each_covered_batch(outline, {pose.centre}, canvas.surface.bounds(), draw);
}

}  // namespace rotofoot::gfx
