#pragma once

#include <algorithm>
#include <cmath>

#include "game/view/sheets.hpp"

namespace rotofoot::art {

/// The fully saturated colour that stands for `material` at `lightness`. Lightness goes in steps of a
/// twentieth, so that a sheet has under 256 colours and makes a small file.
inline gfx::Rgba key_colour(view::Material material, float lightness) {
    lightness = std::clamp(std::round(lightness * 20) / 20, 0.05F, 0.95F);
    const auto* key = std::ranges::find(view::key_hues, material, &view::KeyHue::material);
    const bool grey = key == view::key_hues.end();
    const float reach = grey ? 0 : std::min(lightness, 1 - lightness);
    const auto channel = [&](float offset) {
        const float twelfths = std::fmod(offset + (grey ? 0 : static_cast<float>(key->degrees) / 30), 12.0F);
        const float value = lightness - reach * std::clamp(std::min(twelfths - 3, 9 - twelfths), -1.0F, 1.0F);
        return static_cast<std::uint8_t>(std::lround(255 * value));
    };
    return {channel(0), channel(8), channel(4), 255};
}

}  // namespace rotofoot::art
