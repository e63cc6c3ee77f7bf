#include "assets/source/figures/clay.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numeric>

#include "assets/source/key_colour.hpp"

namespace rotofoot::art {
namespace {

constexpr int oversampling = 3;
constexpr int samples_per_pixel = oversampling * oversampling;
constexpr float samples_per_metre = view::art_pixels_per_metre * oversampling;
constexpr float nothing = -100;
constexpr float outline_metres = 0.045F;

struct Sample {
    float height = nothing;
    const Blob* blob = nullptr;
    bool outlined = false;
};

/// The top surface of a model.
class Relief {
public:
    Relief(const Clay& model, gfx::Size size, glm::vec2 origin, float scale)
        : size_{size.width * oversampling, size.height * oversampling}, samples_(size_.width * size_.height) {
        for (const Blob& blob : model.blobs) {
            press(blob, origin * float{oversampling} + glm::vec2(blob.centre) * scale, scale);
        }
    }

    [[nodiscard]] const Sample& at(int x, int y) const {
        return samples_[std::clamp(y, 0, size_.height - 1) * size_.width + std::clamp(x, 0, size_.width - 1)];
    }

private:
    void press(const Blob& blob, glm::vec2 centre, float scale) {
        const float reach = (blob.radius + outline_metres) * scale;
        const glm::ivec2 low = glm::max(glm::ivec2(centre - reach), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(centre + reach), {size_.width - 1, size_.height - 1});
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                Sample& sample = samples_[y * size_.width + x];
                const float out = glm::distance(glm::vec2(x, y) + 0.5F, centre) / scale;
                sample.outlined |= out < blob.radius + outline_metres;
                if (out >= blob.radius) continue;
                const float height = blob.centre.z + std::sqrt(blob.radius * blob.radius - out * out);
                if (height > sample.height) sample = {height, &blob, true};
            }
        }
    }

    gfx::Size size_;
    std::vector<Sample> samples_;
};

/// How much of the sky is hidden from a point by higher parts near it.
float occlusion(const Relief& relief, const Relief& overhead, int x, int y) {
    constexpr int taps = 28;
    constexpr float golden_angle = 2.39996F;
    const float height = relief.at(x, y).height;
    float hidden = 0;
    for (int tap = 0; tap < taps; ++tap) {
        const auto step = static_cast<float>(tap);
        const float metres = 0.02F + 0.17F * step / taps;
        const int tx = x + static_cast<int>(std::cos(step * golden_angle) * metres * samples_per_metre);
        const int ty = y + static_cast<int>(std::sin(step * golden_angle) * metres * samples_per_metre);
        const float above = std::max(relief.at(tx, ty).height, overhead.at(tx, ty).height) - height;
        hidden += std::clamp((above - metres * 0.9F) / 0.25F, 0.0F, 1.0F);
    }
    return hidden / taps;
}

float lightness_at(const Relief& relief, const Relief& overhead, int x, int y) {
    constexpr int step = 4;  // Wide enough to smooth over the joins between balls.
    const Sample& here = relief.at(x, y);
    const auto rise = [&](int dx, int dy) {
        return std::clamp(relief.at(x + dx, y + dy).height - here.height, -0.09F, 0.09F);
    };
    const glm::vec3 normal = glm::normalize(glm::vec3{
        rise(-step, 0) - rise(step, 0), rise(0, -step) - rise(0, step), 2 * step / samples_per_metre});
    const float light = (0.66F + 0.46F * normal.z) * (1 - 0.52F * occlusion(relief, overhead, x, y));
    const float gloss =
        here.blob->material == Material::hair || here.blob->material == Material::boots ? 0.1F : 0.06F;
    // Cloth catches the sky over all its top, which makes a shirt the brightest thing on a figure.
    const float sky = here.blob->material == Material::shirt ? 0.045F * normal.z : 0;
    return ((0.5F + sky) * light + gloss * std::pow(normal.z, 14.0F) * light) * here.blob->tone;
}

/// One pixel takes the material of most of its samples, since a mix of key hues would mean another material.
gfx::Rgba shade_pixel(const Relief& relief, const Relief& overhead, int px, int py) {
    std::array<int, 10> votes{};
    int covered = 0;
    float lightness = 0;
    for (int sample = 0; sample < samples_per_pixel; ++sample) {
        const int x = px * oversampling + sample % oversampling;
        const int y = py * oversampling + sample / oversampling;
        covered += relief.at(x, y).outlined ? 1 : 0;
        if (relief.at(x, y).blob == nullptr) continue;
        ++votes[static_cast<int>(relief.at(x, y).blob->material)];
        lightness += lightness_at(relief, overhead, x, y);
    }
    if (covered == 0) return {};
    if (std::accumulate(votes.begin(), votes.end(), 0) == 0) {
        return {12, 12, 12, static_cast<std::uint8_t>(225 * covered / samples_per_pixel)};
    }
    const auto material = static_cast<Material>(std::ranges::max_element(votes) - votes.begin());
    return key_colour(material, lightness / static_cast<float>(covered));
}

float blurred_cover(const Relief& relief, int x, int y, int radius) {
    int covered = 0;
    int total = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            const int weight = std::max(0, radius * radius - dx * dx - dy * dy);
            total += weight;
            if (relief.at(x + dx, y + dy).outlined) covered += weight;
        }
    }
    return static_cast<float>(covered) / static_cast<float>(total);
}

}  // namespace

void Clay::rod(const Blob& from, glm::vec3 to, float to_radius) {
    const int steps = 1 + static_cast<int>(glm::distance(from.centre, to) / 0.025F);
    for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        blobs.push_back(
            {glm::mix(from.centre, to, t), glm::mix(from.radius, to_radius, t), from.material, from.tone});
    }
}

void Clay::add(const Clay& other) {
    blobs.insert(blobs.end(), other.blobs.begin(), other.blobs.end());
}

Clay Clay::placed(float scale, glm::vec3 at) const {
    Clay copy = *this;
    for (Blob& blob : copy.blobs) {
        blob.centre = at + blob.centre * scale;
        blob.radius *= scale;
    }
    return copy;
}

gfx::Image render_from_above(const Clay& model, const Clay& overhead, gfx::Size size) {
    const glm::vec2 middle = glm::vec2(size.width, size.height) / 2.0F;
    const Relief relief(model, size, middle, samples_per_metre);
    const Relief above(overhead, size, middle, samples_per_metre);
    gfx::Image image = gfx::blank_image(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.at(x, y) = shade_pixel(relief, above, x, y);
    }
    return image;
}

gfx::Image render_silhouette(const Clay& model, float angle) {
    Clay fallen = model;
    for (Blob& blob : fallen.blobs) {
        const glm::vec3 at = blob.centre;
        blob.centre = {at.x * std::cos(angle) - at.y * std::sin(angle),
                       at.x * std::sin(angle) + at.y * std::cos(angle) - at.z, 0};
    }
    const gfx::Size size = view::silhouette_sheet.cell;
    const Relief relief(fallen, size, {size.width / 2, view::silhouette_ground_row},
                        view::silhouette_pixels_per_metre * oversampling);
    gfx::Image image = gfx::blank_image(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        // A shadow is sharp at the feet and softer the further it falls.
        const int blur = 4 + std::max(0, view::silhouette_ground_row - y) / 9;
        for (int x = 0; x < size.width; ++x) {
            const float cover = blurred_cover(relief, x * oversampling + 1, y * oversampling + 1, blur);
            image.at(x, y).a = static_cast<std::uint8_t>(17 * std::lround(15 * cover));
        }
    }
    return image;
}

}  // namespace rotofoot::art
