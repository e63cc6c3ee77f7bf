#include <algorithm>
#include <cmath>
#include <glm/vec3.hpp>
#include <numeric>
#include <vector>

#include "engine/gfx/colour_table.hpp"

// Cuts the picture's colours into groups, always splitting the one with the most error, then refines the
// groups' means by a few rounds of k-means in which the reserved entries compete but do not move.

namespace rotofoot::gfx {
namespace {

constexpr std::size_t max_pixels_read = 1 << 18;
constexpr int refinements = 4;

struct Swatch {
    Rgb colour;
    float weight;
};

glm::dvec3 to_vector(Rgb colour) {
    return {colour.r, colour.g, colour.b};
}

struct Moments {
    double weight = 0;
    glm::dvec3 sum{0};
    glm::dvec3 squares{0};

    void add(Swatch swatch) {
        const glm::dvec3 colour = to_vector(swatch.colour);
        weight += swatch.weight;
        sum += colour * double{swatch.weight};
        squares += colour * colour * double{swatch.weight};
    }
    [[nodiscard]] glm::dvec3 mean() const { return sum / weight; }
    [[nodiscard]] glm::dvec3 error() const { return squares - sum * mean(); }
    [[nodiscard]] Rgb colour() const {
        const auto channel = [&](int axis) { return static_cast<std::uint8_t>(std::lround(mean()[axis])); };
        return {channel(0), channel(1), channel(2)};
    }
};

struct Group {
    std::span<Swatch> swatches;
    Moments moments;
    double error = 0;

    explicit Group(std::span<Swatch> members) : swatches(members) {
        for (const Swatch swatch : swatches) moments.add(swatch);
        if (swatches.size() > 1) error = moments.error().x + moments.error().y + moments.error().z;
    }
};

/// Each VGA colour in the images, once. A large image is sampled at a stride that does not follow its
/// columns.
std::vector<Swatch> swatches_of(std::span<const Image* const> images) {
    std::vector<float> weights(ColourTable::cell_count);
    for (const Image* image : images) {
        std::size_t stride = 1 + image->pixels.size() / max_pixels_read;
        while (stride > 1 && std::gcd(stride, static_cast<std::size_t>(image->width)) > 1) ++stride;
        for (std::size_t i = 0; i < image->pixels.size(); i += stride) {
            const Rgba pixel = image->pixels[i];
            weights[(pixel.r >> 2) << 12 | (pixel.g >> 2) << 6 | pixel.b >> 2] +=
                static_cast<float>(pixel.a * stride);
        }
    }
    std::vector<Swatch> swatches;
    for (int cell = 0; cell < ColourTable::cell_count; ++cell) {
        if (weights[cell] == 0) continue;
        const auto channel = [&](int shift) { return static_cast<std::uint8_t>((cell >> shift & 63) << 2); };
        swatches.push_back({vga_colour({channel(12), channel(6), channel(0)}), weights[cell]});
    }
    return swatches;
}

/// Lightens the colours that a reserved entry already shows well, so that no free entry is spent on them.
std::vector<Swatch> still_wanted(std::vector<Swatch> swatches, const Palette& reserved, IndexRange free) {
    if (free.count == 256) return swatches;
    constexpr double close = 12;
    const ColourTable table(reserved, {free});
    for (Swatch& swatch : swatches) {
        const glm::dvec3 gap =
            (to_vector(swatch.colour) - to_vector(reserved[table.nearest(swatch.colour)])) / close;
        swatch.weight *= static_cast<float>(std::min(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z, 1.0));
    }
    std::erase_if(swatches, [](Swatch swatch) { return swatch.weight == 0; });
    return swatches;
}

std::vector<Group> cut(std::span<Swatch> swatches, int count) {
    std::vector<Group> groups{Group(swatches)};
    while (std::ssize(groups) < count) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        const glm::dvec3 error = worst.moments.error();
        const int axis = error.x >= std::max(error.y, error.z) ? 0 : (error.y >= error.z ? 1 : 2);
        const double mean = worst.moments.mean()[axis];
        const std::span<Swatch> all = worst.swatches;
        const auto upper = std::stable_partition(
            all.begin(), all.end(), [&](Swatch swatch) { return to_vector(swatch.colour)[axis] < mean; });
        if (upper == all.begin() || upper == all.end()) break;
        worst = Group({all.begin(), upper});
        groups.emplace_back(std::span(upper, all.end()));
    }
    return groups;
}

void refine(Palette& palette, IndexRange free, std::span<const Swatch> swatches) {
    const ColourTable table(palette);
    std::array<Moments, 256> members{};
    for (const Swatch swatch : swatches) members[table.nearest(swatch.colour)].add(swatch);
    for (int index = free.first; free.contains(index); ++index) {
        if (members[index].weight > 0) palette.set(index, members[index].colour());
    }
}

}  // namespace

Palette fit_palette(std::span<const Image* const> images, Palette reserved, IndexRange free) {
    const std::vector<Swatch> swatches = swatches_of(images);
    std::vector<Swatch> wanted = still_wanted(swatches, reserved, free);
    if (wanted.empty() || free.count <= 0) return reserved;
    const std::vector<Group> groups = cut(wanted, free.count);
    for (int i = 0; i < free.count; ++i)
        reserved.set(free.first + i, groups[i % groups.size()].moments.colour());
    for (int round = 0; round < refinements; ++round) refine(reserved, free, swatches);
    return reserved;
}

Palette fit_palette(const Image& image, const Palette& reserved, IndexRange free) {
    return fit_palette(std::array{&image}, reserved, free);
}

}  // namespace rotofoot::gfx
