#include <cmath>
#include <glm/geometric.hpp>

#include "assets/source/figures/body.hpp"
#include "game/view/chance.hpp"

namespace rotofoot::art {
namespace {

enum class Hair : std::uint8_t { crop, parting, curls, ponytail, crest, shaven, headband, spikes };

/// Whether hair grows in the unit direction `at`: the hairline is high on the brow and low on the nape.
bool on_scalp(glm::vec3 at) {
    return at.z > 0.16F + 0.72F * at.x;
}

void add_face(Clay& head) {
    head.blobs.push_back({{0, 0, 0}, head_radius, Material::skin, 1.05F});
    head.blobs.push_back({{0.09F, 0, -0.13F}, 0.22F, Material::skin, 1.05F});
    head.rod({{0.26F, 0, 0.03F}, 0.05F, Material::skin, 1.1F}, {0.32F, 0, -0.05F}, 0.06F);
    head.rod({{0.275F, -0.05F, -0.18F}, 0.03F, Material::skin, 0.45F}, {0.275F, 0.05F, -0.18F}, 0.03F);
    for (const float side : {-1.0F, 1.0F}) {
        head.blobs.push_back({{0.01F, 0.295F * side, -0.03F}, 0.065F, Material::skin});
        head.blobs.push_back({{0.245F, 0.115F * side, 0.045F}, 0.043F, Material::plain, 0.25F});
    }
}

/// A lock that lies on the skull, from the unit direction `root` towards `comb`.
void add_lock(Clay& head, glm::vec3 root, glm::vec3 comb, float thickness, float tone) {
    const glm::vec3 tip = glm::normalize(root + 0.45F * comb);
    if (on_scalp(tip)) {
        head.rod({root * (head_radius - 0.015F), thickness, Material::hair, tone}, tip * head_radius,
                 thickness * 0.7F);
    }
}

void add_tuft(Clay& head, Hair style, glm::vec3 at, float tone) {
    const glm::vec3 root = at * head_radius;
    head.blobs.push_back({root * 0.87F, 0.055F,
                          style == Hair::shaven || style == Hair::crest ? Material::skin : Material::hair,
                          0.9F});
    switch (style) {
        case Hair::crop: add_lock(head, at, {0.6F, 0, -0.2F}, 0.045F, tone); break;
        case Hair::parting: add_lock(head, at, {-0.3F, at.y > -0.3F ? 1 : -1, -0.2F}, 0.065F, tone); break;
        case Hair::curls:
            head.blobs.push_back({root * (0.5F + 0.62F * tone), 0.075F, Material::hair, tone});
            break;
        case Hair::ponytail: add_lock(head, at, {-1, -0.4F * at.y, 0}, 0.045F, tone); break;
        case Hair::crest:
            if (std::abs(at.y) < 0.3F) head.rod({root, 0.06F, Material::hair, tone}, root * 1.3F, 0.03F);
            break;
        case Hair::shaven:
            if (at.z < 0.45F) head.blobs.push_back({root * 0.9F, 0.055F, Material::hair, tone});
            break;
        case Hair::headband:
            add_lock(head, at, {-0.5F, at.y, -0.5F}, 0.06F, tone);
            if (at.z < 0.2F)
                head.rod({root, 0.06F, Material::hair, tone}, root * 1.15F + glm::vec3{-0.1F, 0, -0.2F},
                         0.045F);
            break;
        case Hair::spikes:
            if (tone > 1) head.rod({root * 0.95F, 0.07F, Material::hair, tone}, root * 1.35F, 0.018F);
            break;
    }
}

void add_headband(Clay& head) {
    for (int step = 0; step < 90; ++step) {
        const float angle = static_cast<float>(step) * 0.07F;
        const glm::vec3 round{0.29F * std::cos(angle), 0.3F * std::sin(angle), 0.13F};
        head.blobs.push_back({pitched(round, -22), 0.045F, Material::plain, 1.8F});
    }
}

}  // namespace

Clay model_head(int hair_style, float pitch) {
    const auto style = static_cast<Hair>(hair_style);
    Clay head;
    add_face(head);
    view::Chance chance(hair_style);
    constexpr int tufts = 420;
    for (int tuft = 0; tuft < tufts; ++tuft) {  // A Fibonacci spiral covers the skull evenly.
        const float z = 1 - 2 * (static_cast<float>(tuft) + 0.5F) / tufts;
        const float angle = static_cast<float>(tuft) * 2.39996F;
        const float ring = std::sqrt(1 - z * z);
        const glm::vec3 at{ring * std::cos(angle), ring * std::sin(angle), z};
        if (on_scalp(at)) add_tuft(head, style, at, chance.between(0.85F, 1.12F));
    }
    if (style == Hair::ponytail) {
        head.blobs.push_back({{-0.3F, 0, 0.16F}, 0.08F, Material::plain, 1.7F});
        head.rod({{-0.41F, 0, 0.19F}, 0.11F, Material::hair}, {-0.62F, 0.04F, 0.08F}, 0.045F);
    }
    if (style == Hair::headband) add_headband(head);
    for (Blob& blob : head.blobs) blob.centre = pitched(blob.centre, pitch);
    return head;
}

}  // namespace rotofoot::art
