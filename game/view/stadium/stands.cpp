#include "game/view/stadium/bowl.hpp"
#include "game/view/stadium/colours.hpp"
#include "game/view/stadium/stadium.hpp"

namespace rotofoot::view {
namespace {

// In these, `across` runs from 0 to 1 over a bay and `out` is in metres from the boards.

gfx::Rgb terrace_colour(const Site& site, float across, float out) {
    const float rows = out - plan::seats;
    const float light = (site.lighting.floodlit() ? 0.66F : 0.9F) * (1 - 0.075F * rows);
    const float from_aisle = std::min(across, 1 - across) - Bowl::aisle_share;
    if (from_aisle < 0)
        return site.lighting.lit(concrete_colour, light * (1.25F - 0.55F * glm::fract(rows * 2)));
    const float seat = std::abs(glm::fract(from_aisle / (1 - 2 * Bowl::aisle_share) * 8) - 0.5F);
    const float depth = glm::fract(rows);
    if (seat > 0.4F || depth < 0.3F) return site.lighting.lit(concrete_colour, light * (0.3F + 0.3F * depth));
    return site.lighting.lit(seat_colour(site.fixture), light * (depth > 0.72F ? 1.1F : 0.75F));
}

/// A sail of fabric, arched between two steel ribs.
gfx::Rgb sail_colour(const Site& site, float across, float from_front, float from_back) {
    constexpr gfx::Rgb steel{74, 82, 108};
    const float from_rib = std::min(across, 1 - across);
    if (site.lighting.floodlit() && from_front < 0.3F) return {255, 243, 170};
    if (from_rib < 0.016F || from_back < 0.18F) return site.lighting.outdoors(steel);
    if (from_back < 0.85F)
        return site.lighting.outdoors(gfx::mix(site.fixture.sides[0].kit.shirt, steel, 0.35F * across));
    const float seam = glm::fract(across * 6) < 0.07F ? 0.12F : 0;
    const float shade = 0.75F * across * across + seam + 0.3F * ease(0.12F, 0, from_rib);
    const gfx::Rgb sail =
        site.lighting.outdoors(gfx::mix(roof_colour, concrete_colour, std::min(shade, 1.0F)));
    return site.lighting.floodlit() ? gfx::mix(sail, roof_colour, 0.55F * ease(3.2F, -0.5F, from_front))
                                    : sail;
}

gfx::Rgb bay_colour(const Site& site, float across, float out) {
    const Lighting& lighting = site.lighting;
    const float light = lighting.floodlit() ? 0.66F : 0.95F;
    if (out < plan::wall) {
        const gfx::Rgb track =
            site.fixture.turf == sim::Turf::icy ? gfx::mix(track_colour, roof_colour, 0.7F) : track_colour;
        return lighting.lit(track, light *
                                       (0.55F + 0.45F * ease(plan::track - 0.1F, plan::track + 0.5F, out)) *
                                       (1 - 0.3F * ease(plan::wall - 0.3F, plan::wall, out)));
    }
    if (out < plan::seats - 0.16F) return lighting.lit(concrete_colour, light * (0.55F + out - plan::wall));
    if (out < plan::seats) return lighting.lit(roof_colour, light * 0.9F);

    const float arch = std::sin(pi * across);
    const float from_front = out - plan::roof - 0.7F * arch;
    const float from_back = plan::plaza - 0.9F * (1 - arch) - out;
    if (from_front < 0) return terrace_colour(site, across, out);
    if (from_back > 0) return sail_colour(site, across, from_front, from_back);
    return lighting.outdoors(gfx::mix(plaza_colour, {20, 24, 44}, 0.6F * ease(-0.85F, 0.2F, from_back)));
}

/// One bay, with a row for each pixel outwards.
gfx::Framebuffer paint_bay(const Site& site) {
    gfx::Framebuffer bay(
        {rounded(Bowl::bay_width * site.pixels_per_metre), rounded(plan::edge * site.pixels_per_metre)});
    for (int y = 0; y < bay.height(); ++y) {
        for (int x = 0; x < bay.width(); ++x) {
            const glm::vec2 at = (glm::vec2(x, y) + 0.5F) / to_vector(bay.size());
            bay.at(x, y) = site.colours.nearest(bay_colour(site, at.x, at.y * plan::edge));
        }
    }
    return bay;
}

}  // namespace

void paint_stands(const Pen& pen, const Site& site) {
    const Bowl bowl(site.fixture.pitch);
    const gfx::Framebuffer bay = paint_bay(site);
    const gfx::Surface ground = pen.canvas.surface;
    const glm::vec2 core = bowl.core * site.pixels_per_metre;
    const float inset = plan::corner_radius * site.pixels_per_metre;
    const auto look_up = [&](float bays_along, float from_core) {
        const int column = static_cast<int>(bays_along * static_cast<float>(bay.width())) % bay.width();
        return bay.at(column, std::clamp(static_cast<int>(from_core - inset), 0, bay.height() - 1));
    };

    // A point of the top left quarter stands for four. Whole bays are added to keep `along` positive.
    for (int y = 0; y < ground.height / 2; ++y) {
        const float beyond_y = pen.lens.origin.y - static_cast<float>(y) - 0.5F - core.y;
        const int end = beyond_y > 0 ? ground.width / 2 : rounded(pen.lens.origin.x - core.x);
        for (int x = 0; x < end; ++x) {
            const glm::vec2 beyond{pen.lens.origin.x - static_cast<float>(x) - 0.5F - core.x, beyond_y};
            float along = 0;
            float out = 0;
            if (beyond.x > 0 && beyond.y > 0) {
                along = std::atan2(beyond.y, beyond.x) * (2 * Bowl::corner_bays / pi);
                out = glm::length(beyond);
            } else {
                along = beyond.y > 0 ? -beyond.x / core.x * bowl.bays.x / 2
                                     : 16 + beyond.y / core.y * bowl.bays.y / 2;
                out = std::max(beyond.x, beyond.y);
            }
            const int far_x = ground.width - 1 - x;
            const int far_y = ground.height - 1 - y;
            ground.at(x, y) = ground.at(far_x, far_y) = look_up(along, out);
            ground.at(far_x, y) = ground.at(x, far_y) = look_up(32 - along, out);
        }
    }
}

}  // namespace rotofoot::view
