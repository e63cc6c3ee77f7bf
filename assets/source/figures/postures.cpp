#include "assets/source/figures/postures.hpp"

#include <cmath>
#include <numbers>

namespace rotofoot::art {
namespace {

using view::Animation;

/// `phase` is in radians, and `effort` runs from 0 (standing) to 1 (a sprint).
Posture striding(float phase, float effort) {
    const auto leg = [&](float at) {
        const float recovery = std::max(0.0F, std::cos(at + 0.75F));
        // From above, legs show only when stretched out, so they linger there.
        const float swing = std::sin(at) + 0.16F * std::sin(3 * at);
        return Limb{effort * (12 + 54 * swing), 5, effort * (20 + 76 * recovery * recovery), 3};
    };
    const auto arm = [&](float at) {
        const float forward = std::sin(at);
        return Limb{effort * (8 + 68 * forward), 24 + 2 * effort, 40 + effort * (30 + 22 * forward),
                    14 + 20 * effort * forward};
    };
    const float opposite = phase + std::numbers::pi_v<float>;
    return {.lean = 9 + 8 * effort,
            .twist = -15 * effort * std::sin(phase),
            .ahead = -0.08F,
            .left_arm = arm(opposite),
            .right_arm = arm(phase),
            .left_leg = leg(phase),
            .right_leg = leg(opposite)};
}

Posture standing(float breath) {
    const Limb arm{6 + 3 * breath, 26 + 2 * breath, 52, 14};
    return {.lean = 8.5F + 1.5F * breath,
            .ahead = -0.12F,
            .left_arm = arm,
            .right_arm = arm,
            .left_leg = {28, 7, 16},
            .right_leg = {21, 9, 14}};
}

Posture with_arms(Limb left, Limb right, float lean) {
    Posture posture = standing(0);
    posture.left_arm = left;
    posture.right_arm = right;
    posture.lean = lean;
    return posture;
}

/// Key postures, evenly spaced through an action. A kick, a header and a throw begin at the touch of the
/// ball.
std::vector<Posture> key_postures(Animation animation) {
    // clang-format off
    // yaw, pitch, spin, lean, twist, ahead, left arm, right arm, left leg, right leg
    const Posture rising{0, 12, 0, 28, 0, -0.2F, {45, 30, 30}, {45, 30, 30}, {70, 10, 90}, {-10, 10, 75}};
    const Posture sliding{0, -68, 18, 20, 0, 0.05F, {-25, 62, 25}, {35, 70, 45}, {48, 26, 105, 50}, {20, 2, 2}};
    const Posture prone{0, 88, 0, 0, 0, -0.1F, {150, 48, 30, 55}, {165, 32, 15, 20}, {0, 14, 30}, {5, 20, 8, 22}};
    const Posture flying{88, 86, -28, 0, 0, -0.3F, {172, 4, 0, 14}, {172, 4, 0, 14}, {14, 14, 45}, {-4, 5, 6}};
    switch (animation) {
        case Animation::kick:
            return {{0, 0, 0, 8, 22, -0.05F, {35, 72, 25}, {-45, 42, 25}, {-22, 6, 20}, {52, 4, 6}},
                    {0, -8, 0, 4, 28, 0, {55, 62, 35, 30}, {-55, 52, 15}, {-38, 6, 22}, {84, -8, 0}},
                    {0, -4, 0, 10, 14, -0.05F, {35, 48, 45, 20}, {-35, 42, 30}, {-32, 6, 28}, {66, -10, 16}},
                    striding(4.4F, 0.5F)};
        case Animation::header:
            return {{0, 14, 0, 22, 0, -0.15F, {-35, 58, 60}, {-35, 58, 60}, {-12, 10, 62}, {-20, 10, 48}},
                    {0, 12, 0, 32, 0, -0.15F, {-55, 48, 35}, {-55, 48, 35}, {5, 10, 70}, {-8, 10, 60}},
                    with_arms({10, 45, 50}, {10, 45, 50}, 18)};
        case Animation::tackle:
            return {striding(4.6F, 0.6F),
                    {0, -12, 0, 10, 16, 0.1F, {25, 66, 30}, {-40, 55, 20}, {-25, 14, 55}, {68, 4, 0}},
                    {0, -8, 0, 12, 10, 0.05F, {20, 55, 35}, {-30, 50, 25}, {-22, 12, 48}, {62, -14, 6}},
                    striding(4.4F, 0.4F)};
        case Animation::throw_in:
            return {with_arms({168, 30, 50, 62}, {168, 30, 50, 62}, -6), with_arms({130, 14, 10, 26}, {130, 14, 10, 26}, 18),
                    with_arms({92, 12, 8, 14}, {92, 12, 8, 14}, 24), with_arms({40, 22, 30, 10}, {40, 22, 30, 10}, 14)};
        case Animation::slide: return {mix(striding(4.6F, 1), sliding, 0.55F), sliding, sliding, mix(sliding, rising, 0.12F), mix(sliding, rising, 0.4F), rising};
        case Animation::fall:
            return {{0, 38, 0, 14, 10, -0.2F, {105, 50, 20}, {120, 40, 20}, {-10, 8, 55}, {25, 10, 30}},
                    {0, 72, 8, 4, 0, -0.15F, {140, 45, 15}, {150, 38, 10}, {-12, 12, 60}, {0, 14, 25}},
                    prone, prone, mix(prone, rising, 0.45F), rising};
        default:
            return {{60, 38, -45, 8, 0, -0.1F, {120, 22, 30, 20}, {130, 25, 25, 20}, {10, 16, 25}, {35, 12, 60}},
                    flying, flying,
                    {88, 88, -38, 6, 0, -0.3F, {150, 12, 25, 36}, {150, 12, 25, 36}, {28, 12, 60}, {10, 4, 25}},
                    {80, 70, -42, 14, 0, -0.25F, {105, 16, 45, 36}, {105, 16, 45, 36}, {55, 12, 90}, {35, 6, 70}},
                    {45, 22, -30, 22, 0, -0.15F, {55, 28, 40, 20}, {55, 28, 40, 20}, {60, 14, 85}, {10, 12, 70}}};
    }
    // clang-format on
}

Posture acting(Animation animation, int frame) {
    const std::vector<Posture> keys = key_postures(animation);
    const int last = static_cast<int>(keys.size()) - 1;
    const float along = static_cast<float>(frame * last) / static_cast<float>(sheet_of(animation).frames - 1);
    const int key = std::min(static_cast<int>(along), last - 1);
    return mix(keys[key], keys[key + 1], along - static_cast<float>(key));
}

}  // namespace

Posture posture_of(Animation animation, int frame) {
    const float phase = 2 * std::numbers::pi_v<float> * static_cast<float>(frame) /
                        static_cast<float>(sheet_of(animation).frames);
    const float wave = std::cos(phase);
    const auto both_arms = [](Limb arm, float lean) { return with_arms(arm, arm, lean); };
    switch (animation) {
        case Animation::idle: return standing(wave);
        case Animation::walk: return striding(phase, 0.66F);
        case Animation::run: return striding(phase, 1);
        case Animation::ready: return both_arms({55, 44 + 3 * wave, 48, 22}, 23);
        case Animation::hold: return both_arms({68, 14, 38, 34}, 12);
        case Animation::signal: return with_arms({8, 25, 48, 14}, {112, 8, 6, 4}, 6);
        case Animation::celebrate: return both_arms({150, 62 + 20 * wave, 10, 18 - 18 * wave}, -17);
        case Animation::despair: return both_arms({135, 52, 85, 105}, 24 + 3 * wave);
        default: return acting(animation, frame);
    }
}

Posture posture_of(view::FanPose pose) {
    // Spectators are tipped back, as a stand is to a camera above the pitch, so that their faces show.
    const auto seated = [](Limb left, Limb right) {
        const Limb leg{55, 12, 100};
        return Posture{0, -48, 0, 0, 0, 0.55F, left, right, leg, leg};
    };
    switch (pose) {
        case view::FanPose::seated: return seated({10, 10, 60, 35}, {10, 10, 60, 35});
        case view::FanPose::folded: return seated({15, 12, 85, 85}, {25, 14, 115, 50});
        case view::FanPose::scarf: return seated({178, 32, 0, 16}, {178, 32, 0, 16});
        case view::FanPose::cheering: return seated({172, 52, 0, 22}, {172, 52, 0, 22});
        case view::FanPose::waving: return seated({165, 66, 15, 70}, {172, 24, 0, 16});
        case view::FanPose::photographer: break;
    }
    return {0, 0, 0, 20, 0, -0.45F, {85, 22, 45, 62}, {70, 38, 75, 85}, {85, 18, 110}, {-10, 10, 85}};
}

}  // namespace rotofoot::art
