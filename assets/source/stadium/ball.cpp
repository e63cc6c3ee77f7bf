// A football's panels cannot tile a plane, but the snub square tiling comes close: five edges meet at each of
// its corners, so cutting the corners off leaves pentagons joined by seams.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "assets/source/stadium/pictures.hpp"

namespace rotofoot::art {
namespace {

constexpr int ball_side = 256;
constexpr int repeats = 2;
constexpr float period = float{ball_side} / repeats;
constexpr float edge = period / 1.93185F;  // The square root of 2 + the square root of 3.

struct Patch {
    glm::vec2 centre;
    std::vector<glm::vec2> spokes;  ///< Unit vectors to its five neighbours, in order round it.
};

std::vector<Patch> lay_patches() {
    std::vector<Patch> patches;
    for (int row = -1; row <= repeats + 1; ++row) {
        for (int column = -1; column <= repeats + 1; ++column) {
            glm::vec2 corner = glm::vec2{0.5F, 0.866025F} * edge / std::sqrt(2.0F);
            const glm::vec2 first = corner;
            for (int turn = 0; turn < 4; ++turn) {
                patches.push_back({glm::vec2(column, row) * period + corner - first, {}});
                corner = {-corner.y, corner.x};
            }
        }
    }
    for (Patch& patch : patches) {
        for (const Patch& other : patches) {
            const glm::vec2 gap = other.centre - patch.centre;
            if (std::abs(glm::length(gap) - edge) < 1) patch.spokes.push_back(gap / edge);
        }
        std::ranges::sort(patch.spokes, {}, [](glm::vec2 spoke) { return std::atan2(spoke.y, spoke.x); });
    }
    return patches;
}

gfx::Rgba leather(const Patch& patch, glm::vec2 point) {
    const glm::vec2 offset = point - patch.centre;
    float outside = -edge;
    float seam = edge;
    for (std::size_t index = 0; index < patch.spokes.size(); ++index) {
        const glm::vec2 spoke = patch.spokes[index];
        const glm::vec2 normal = glm::normalize(spoke + patch.spokes[(index + 1) % patch.spokes.size()]);
        outside = std::max(outside, glm::dot(offset - spoke * edge * 0.335F, normal));
        seam = std::min(seam, glm::distance(offset, spoke * std::max(0.0F, glm::dot(offset, spoke))));
    }
    const float padding = 1 - std::exp(-std::min(seam, std::abs(outside)) / 3);
    const float white = (238 + 17 * padding) * std::clamp(0.5F + 0.55F * seam, 0.0F, 1.0F);
    const float black = 28 - 18 * std::exp(std::min(outside, 0.0F) / 4);
    const float grey = std::lerp(black, white, std::clamp(outside + 0.5F, 0.0F, 1.0F));
    const auto level = static_cast<std::uint8_t>(grey);
    return {level, level, static_cast<std::uint8_t>(std::min(grey + 8, 255.0F)), 255};
}

}  // namespace

gfx::Image paint_ball() {
    const std::vector<Patch> patches = lay_patches();
    gfx::Image image = gfx::blank_image(ball_side, ball_side);
    for (int y = 0; y < ball_side; ++y) {
        for (int x = 0; x < ball_side; ++x) {
            const glm::vec2 point = glm::vec2(x, y) + 0.5F;
            const auto distance = [&](const Patch& patch) { return glm::distance(patch.centre, point); };
            image.at(x, y) = leather(*std::ranges::min_element(patches, {}, distance), point);
        }
    }
    return image;
}

}  // namespace rotofoot::art
