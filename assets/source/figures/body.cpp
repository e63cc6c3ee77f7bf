#include "assets/source/figures/body.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace rotofoot::art {
namespace {

glm::vec3 yawed(glm::vec3 point, float degrees) {
    const float c = std::cos(glm::radians(degrees));
    const float s = std::sin(glm::radians(degrees));
    return {point.x * c - point.y * s, point.x * s + point.y * c, point.z};
}

/// `side` is -1 on the left and 1 on the right.
glm::vec3 hanging(float swing, float spread, float side) {
    const float out = glm::radians(spread);
    return pitched({0, side * std::sin(out), -std::cos(out)}, -swing);
}

void add_leg(Clay& clay, const Limb& leg, float side) {
    const glm::vec3 hip{0, 0.21F * side, 0};
    const glm::vec3 knee = hip + 0.71F * hanging(leg.swing, leg.spread, side);
    const glm::vec3 ankle = knee + 0.66F * hanging(leg.swing - leg.bend, leg.spread - leg.tuck, side);
    const auto shin = [&](float t) { return glm::mix(knee, ankle, t); };
    clay.rod({hip, 0.19F, Material::skin}, knee, 0.15F);
    clay.rod({hip, 0.25F, Material::shorts}, glm::mix(hip, knee, 0.5F), 0.215F);
    clay.rod({shin(0.24F), 0.152F, Material::trim}, shin(0.27F), 0.152F);
    clay.rod({shin(0.36F), 0.16F, Material::socks}, ankle, 0.11F);

    // The toes point more the further the foot is off the ground.
    const float shin_swing = leg.swing - leg.bend;
    const float toes = shin_swing + 90 - std::min(std::abs(shin_swing) * 0.6F, 48.0F);
    const glm::vec3 heel = shin(1.1F);
    const glm::vec3 toe = heel + 0.3F * hanging(toes, 8, side);
    clay.rod({heel, 0.135F, Material::boots}, glm::mix(heel, toe, 0.6F), 0.14F);
    clay.rod({glm::mix(heel, toe, 0.6F), 0.14F, Material::boots}, toe, 0.105F);
    const glm::vec3 instep = 0.1F * hanging(toes + 90, 0, side);
    clay.rod({glm::mix(heel, toe, 0.35F) + instep, 0.05F, Material::plain, 1.7F},
             glm::mix(heel, toe, 0.7F) + instep, 0.045F);
}

void add_arm(Clay& clay, const Limb& arm, float side) {
    const glm::vec3 shoulder{0, 0.56F * side, 0.8F};
    const glm::vec3 elbow = shoulder + 0.49F * hanging(arm.swing, arm.spread, side);
    const glm::vec3 wrist = elbow + 0.41F * hanging(arm.swing + arm.bend, arm.spread - arm.tuck, side);
    const auto upper = [&](float t) { return glm::mix(shoulder, elbow, t); };
    clay.rod({shoulder, 0.15F, Material::skin}, elbow, 0.13F);
    clay.rod({elbow, 0.135F, Material::skin}, wrist, 0.1F);
    clay.rod({glm::mix(elbow, wrist, 1.12F), 0.135F, Material::gloves}, glm::mix(elbow, wrist, 1.28F), 0.12F);
    clay.rod({shoulder, 0.235F, Material::shirt}, upper(0.52F), 0.195F);

    // A band over each shoulder parts the sleeve from the chest, and shows which way he faces.
    const glm::vec3 collar{-0.01F, 0.14F * side, 0.88F};
    clay.rod({collar, 0.27F, Material::shirt}, shoulder, 0.235F);
    for (int degrees = -90; degrees <= 90; degrees += 3) {
        const glm::vec3 over = pitched({0, 0, 1}, static_cast<float>(degrees));
        clay.blobs.push_back({glm::vec3{-0.05F, 0.52F * side, 0.72F} + over * glm::vec3{0.29F, 0, 0.282F},
                              0.062F, Material::trim});
    }
}

Clay model_trunk(const Posture& posture) {
    // A standing figure has a barrel of a chest, so that plenty of shirt shows from above. Lying down he
    // needs none.
    const float build = 1 - 0.22F * std::abs(posture.pitch) / 90;
    Clay trunk;
    for (int column = -4; column <= 4; ++column) {
        const float across = static_cast<float>(column) / 4;
        const float thickness = build * (1 - 0.1F * across * across);
        trunk.rod({{0, 0.15F * across, 0.22F}, 0.31F, Material::shirt},
                  {-0.07F * build, 0.29F * across * build, 0.62F}, 0.47F * thickness);
    }
    trunk.rod({{0, 0, 0.99F}, 0.2F, Material::trim}, {0, 0, 1.01F}, 0.2F);
    trunk.rod({{0, 0, 1}, 0.15F, Material::skin}, {0, 0, 1.2F}, 0.14F);
    add_arm(trunk, posture.left_arm, -1);
    add_arm(trunk, posture.right_arm, 1);
    return trunk;
}

Limb mix(const Limb& from, const Limb& to, float t) {
    return {std::lerp(from.swing, to.swing, t), std::lerp(from.spread, to.spread, t),
            std::lerp(from.bend, to.bend, t), std::lerp(from.tuck, to.tuck, t)};
}

}  // namespace

glm::vec3 pitched(glm::vec3 point, float degrees) {
    const float c = std::cos(glm::radians(degrees));
    const float s = std::sin(glm::radians(degrees));
    return {point.x * c + point.z * s, point.y, point.z * c - point.x * s};
}

Posture mix(const Posture& from, const Posture& to, float amount) {
    Posture between;
    for (const auto angle :
         {&Posture::yaw, &Posture::pitch, &Posture::spin, &Posture::lean, &Posture::twist, &Posture::ahead}) {
        between.*angle = std::lerp(from.*angle, to.*angle, amount);
    }
    for (const auto limb :
         {&Posture::left_arm, &Posture::right_arm, &Posture::left_leg, &Posture::right_leg}) {
        between.*limb = mix(from.*limb, to.*limb, amount);
    }
    return between;
}

Body model_body(const Posture& posture) {
    const auto place = [&](glm::vec3 point) {
        return yawed(pitched(yawed(point, posture.spin), posture.pitch) + glm::vec3{posture.ahead, 0, 0},
                     posture.yaw);
    };
    const auto place_upper = [&](glm::vec3 point) {
        return place(pitched(yawed(point, posture.twist), posture.lean));
    };
    Body body{.trunk = model_trunk(posture), .head = place_upper({0, 0, 1.36F})};
    body.legs.rod({{-0.02F, -0.14F, 0.03F}, 0.27F, Material::shorts}, {-0.02F, 0.14F, 0.03F}, 0.27F);
    add_leg(body.legs, posture.left_leg, -1);
    add_leg(body.legs, posture.right_leg, 1);

    float ground = 0;
    for (Blob& blob : body.trunk.blobs) blob.centre = place_upper(blob.centre);
    for (Blob& blob : body.legs.blobs) {
        blob.centre = place(blob.centre);
        ground = std::min(ground, blob.centre.z - blob.radius);
    }
    for (Clay* part : {&body.legs, &body.trunk}) {
        for (Blob& blob : part->blobs) blob.centre.z -= ground;
    }
    body.head.z -= ground;
    return body;
}

}  // namespace rotofoot::art
