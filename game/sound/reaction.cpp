#include "game/sound/reaction.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace rotofoot::sound {
namespace {

/// Rises to 1 by `risen`, holds until `held`, and is back to 0 at `gone`.
float swell(float seconds, float risen, float held, float gone) {
    return glm::smoothstep(0.0F, risen, seconds) - glm::smoothstep(held, gone, seconds);
}

}  // namespace

Cry cry_of(const Reaction& reaction) {
    const float t = reaction.seconds;
    const float strength = reaction.strength;
    const float joining = std::min(2 * strength, 1.0F);
    switch (reaction.effect) {
        case Effect::roar:
            return {.share = joining * swell(t, 0.22F, 2.4F, 7),
                    .loudness = 0.4F + 1.15F * strength,
                    .effort = 1,
                    .hz = 250 + 70 * swell(t, 0.45F, 1.2F, 6),
                    .vowel = blend(vowels::eh, vowels::ah, glm::smoothstep(0.15F, 0.7F, t))};
        case Effect::ooh:
            return {.share = joining * swell(t, 0.16F, 1.1F, 2.1F),
                    .loudness = 0.35F + 0.95F * strength * swell(t, 0.25F, 0.5F, 2),
                    .effort = 0.1F,
                    .hz = 160 + 150 * swell(t, 0.3F, 0.35F, 1.6F),
                    .unison = 0.65F,
                    .vowel = blend(vowels::oo, vowels::oh, swell(t, 0.35F, 0.5F, 1.4F))};
        case Effect::boo:
            return {.share = joining * swell(t, 0.5F, 1.2F + strength, 2.4F + strength),
                    .loudness = 0.28F + 0.35F * strength,
                    .hz = 150 - 20 * glm::smoothstep(0.5F, 3.0F, t),
                    .unison = 0.5F,
                    .vowel = vowels::oo};
        default: return {};
    }
}

float applause_of(const Reaction& reaction) {
    const float t = reaction.seconds;
    switch (reaction.effect) {
        case Effect::applause:
            return reaction.strength * swell(t, 0.5F, 1 + 2 * reaction.strength, 2 + 6 * reaction.strength);
        case Effect::roar: return reaction.strength * swell(t - 0.8F, 1.5F, 4, 8);
        case Effect::ooh: return 0.45F * reaction.strength * swell(t - 1, 0.6F, 1.2F, 3);
        default: return 0;
    }
}

}  // namespace rotofoot::sound
