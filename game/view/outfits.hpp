#pragma once

#include "game/view/keyed.hpp"
#include "game/view/lighting.hpp"

namespace rotofoot::view {

/// A player's looks follow from his team's code and his place in it, so he is the same in every match.
[[nodiscard]] Outfit player_outfit(const replay::Side& side, int place, bool keeper);
[[nodiscard]] int hair_style_of(const replay::Side& side, int place);
[[nodiscard]] Outfit referee_outfit(const replay::Fixture& fixture);

/// The first few wear the shirt, and the others ordinary clothes with the team's scarf.
inline constexpr int fan_outfit_count = 7;
[[nodiscard]] Outfit fan_outfit(const replay::Side& side, int number);

/// Photographers and stewards.
[[nodiscard]] Outfit bib_outfit(int number);

[[nodiscard]] gfx::SpriteColours dress(const Outfit& outfit, const Lighting& lighting,
                                       const gfx::ColourTable& colours, float brightness = 1);

}  // namespace rotofoot::view
