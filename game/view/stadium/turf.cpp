#include <numeric>
#include <utility>

#include "engine/gfx/resize.hpp"
#include "game/view/chance.hpp"
#include "game/view/maths.hpp"
#include "game/view/stadium/plan.hpp"
#include "game/view/stadium/stadium.hpp"

// Light and wear change slowly, so they are worked out on a coarse grid. Each pixel then adds the mowing and
// the grain of the blades, and looks its colour up in a table.

namespace rotofoot::view {
namespace {

constexpr int brightness_steps = 128;  // Per unit of brightness.
constexpr int brightness_count = 200;
constexpr int wear_steps = 12;

/// Smooth noise from -1 to 1 that changes about once a unit.
float smooth_noise(glm::vec2 point) {
    const glm::vec2 floor = glm::floor(point);
    const glm::ivec2 cell = floor;
    const auto at = [&](int dx, int dy) {
        return static_cast<float>(scramble((cell.x + dx) * 7919 + (cell.y + dy) * 104729) >> 16) / 32768 - 1;
    };
    const float across = ease(0, 1, point.x - floor.x);
    return glm::mix(glm::mix(at(0, 0), at(1, 0), across), glm::mix(at(0, 1), at(1, 1), across),
                    ease(0, 1, point.y - floor.y));
}

float wear_at(const replay::Fixture& fixture, glm::vec2 point) {
    const sim::Pitch& pitch = fixture.pitch;
    const glm::vec2 folded = glm::abs(point);
    const auto patch = [&](float x, glm::vec2 radii) {
        return ease(1, 0, glm::length((folded - glm::vec2{x, 0}) / radii));
    };
    const float trodden = 0.85F * patch(pitch.half_length - 1.3F, {3.4F, 5}) +
                          0.5F * patch(pitch.half_length - pitch.penalty_distance, {1.8F, 1.5F}) +
                          0.36F * patch(0, {2.6F, 2.6F}) + 0.14F * patch(pitch.half_length - 6, {12, 10});
    const float blotches = smooth_noise(point * 0.9F);
    const float drifts = smooth_noise(point * 0.17F) + 0.45F * smooth_noise(point * 0.5F + 40.0F);
    const float wear = trodden * (1 + 0.35F * blotches);
    const glm::vec2 to_boards = boards_corner(pitch) - folded;
    const float verge = ease(2.6F, 0.2F, std::min(to_boards.x, to_boards.y) + 0.7F * blotches);
    switch (fixture.turf) {
        case sim::Turf::wet: return 1.3F * wear + 0.06F + 0.1F * drifts;
        case sim::Turf::icy:
            return std::max(0.2F + 0.2F * drifts + 0.07F * blotches - wear, 0.0F) + 0.9F * verge;
        default: return wear + 0.05F + 0.07F * drifts;
    }
}

float light_at(const Site& site, glm::vec2 point) {
    const glm::vec2 corner = boards_corner(site.fixture.pitch);
    const glm::vec2 to_boards = corner - glm::abs(point);
    // Wet grass lies flat in places, and shines.
    const float sheen =
        site.fixture.turf == sim::Turf::wet
            ? 0.13F * ease(0, 1.1F,
                           smooth_noise(point * glm::vec2{0.22F, 0.6F}) + 0.4F * smooth_noise(point * 1.3F))
            : 0;
    const float mottle =
        1 + sheen + 0.022F * smooth_noise(point * 0.3F + 9.0F) + 0.016F * smooth_noise(point * 1.1F);
    const float by_boards = 1 - 0.28F * ease(1.1F, 0, std::min(to_boards.x, to_boards.y));
    if (site.lighting.floodlit()) {
        const float pool = ease(0.62F, 0.1F, glm::length(glm::abs(point) / corner - glm::vec2{0.3F, 0.26F}));
        const float goalmouth =
            ease(13, 2, glm::distance(glm::abs(point), glm::vec2{site.fixture.pitch.half_length, 0}));
        return mottle * by_boards * (0.58F + 0.46F * std::min(pool + 0.7F * goalmouth, 1.0F)) *
               (1 - 0.22F * ease(7, 0, std::min(to_boards.x, to_boards.y)));
    }
    const bool evening = site.fixture.time_of_day == replay::TimeOfDay::evening;
    const float glow = evening ? 1.06F - 0.07F * point.x / corner.x : 1;
    return mottle * by_boards * glow * (1 - 0.3F * site.lighting.roof_shade(point, 0.4F));
}

/// The mower's passes along one axis: alternately light and dark, with faint tracks within each.
float mowing(float metres, float band, float contrast) {
    const float wave = std::sin(pi * metres / band);
    return contrast * (std::clamp(wave * 14, -1.0F, 1.0F) + 0.12F * std::sin(8 * pi * metres / band));
}

/// A wrapping tile of brightness steps, with the same contrast at every scale.
struct Grain {
    int side;
    std::vector<int> steps;

    explicit Grain(const Site& site)
        : side(rounded(grass_sheet.cell.width * site.pixels_per_metre / art_pixels_per_metre)) {
        const gfx::Image tile =
            resize(load_sheet(site.assets, grass_sheet.file, grass_sheet.size()), {side, side});
        for (const gfx::Rgba pixel : tile.pixels) steps.push_back(pixel.g);
        const int mean = std::accumulate(steps.begin(), steps.end(), 0) / (side * side);
        for (int& step : steps) step = (step - mean) * (side < 150 ? 5 : 4) / 14;
    }
};

}  // namespace

void paint_turf(const Pen& pen, const Site& site) {
    const sim::Pitch& pitch = site.fixture.pitch;
    const glm::ivec2 low = glm::round(pen.lens(-boards_corner(pitch)));
    const glm::ivec2 size = glm::ivec2(glm::round(pen.lens(boards_corner(pitch)))) - low;
    const auto metres = [&](int x, int y) {
        return pen.lens.on_pitch(glm::vec2(low + glm::ivec2{x, y}) + 0.5F);
    };

    std::vector<std::uint8_t> colours;
    for (int wear = 0; wear <= wear_steps; ++wear) {
        for (int step = 0; step < brightness_count; ++step) {
            colours.push_back(site.colours.nearest(site.lighting.turf(
                static_cast<float>(step) / brightness_steps, static_cast<float>(wear) / wear_steps)));
        }
    }

    const int cell = std::max(2, rounded(site.pixels_per_metre * 0.44F));
    const int columns = size.x / cell + 2;
    const auto grid_row = [&](int y) {  // Light and wear, in steps.
        std::vector<glm::vec2> row(columns);
        for (int column = 0; column < columns; ++column) {
            const glm::vec2 point = metres(column * cell, y);
            row[column] = {light_at(site, point) * brightness_steps,
                           wear_at(site.fixture, point) * wear_steps};
        }
        return row;
    };

    const float band = pitch.half_length / std::round(pitch.half_length / 3.75F);
    std::vector<float> stripes(columns * cell);
    for (int x = 0; x < size.x; ++x) stripes[x] = 1 + mowing(metres(x, 0).x, band, 0.062F);

    const Grain grain(site);
    std::vector<glm::vec2> above;
    std::vector<glm::vec2> below = grid_row(0);
    for (int y = 0; y < size.y; ++y) {
        if (y % cell == 0) above = std::exchange(below, grid_row(y + cell));
        const float down = static_cast<float>(y % cell) / static_cast<float>(cell);
        const float cross_cut = mowing(metres(0, y).y, band, 0.02F);
        const int* blades = &grain.steps[y % grain.side * grain.side];
        const int* tufts = &grain.steps[(y + grain.side / 2) % grain.side * grain.side];
        std::uint8_t* pixels = &pen.canvas.surface.at(low.x, low.y + y);
        for (int x = 0, along = 0; x < size.x;) {
            glm::vec2 field = glm::mix(above[x / cell], below[x / cell], down);
            const glm::vec2 slope =
                (glm::mix(above[x / cell + 1], below[x / cell + 1], down) - field) / static_cast<float>(cell);
            for (const int end = std::min(x + cell, size.x); x < end; ++x, field += slope) {
                const int light = static_cast<int>(field.x * (stripes[x] + cross_cut)) + blades[along];
                const auto wear = static_cast<int>(field.y + std::min(field.y + 0.6F, 3.0F) * 0.065F *
                                                                 static_cast<float>(tufts[along]));
                pixels[x] = colours[std::clamp(wear, 0, wear_steps) * brightness_count +
                                    std::clamp(light, 0, brightness_count - 1)];
                if (++along == grain.side) along = 0;
            }
        }
    }
}

}  // namespace rotofoot::view
