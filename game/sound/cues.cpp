#include "game/sound/cues.hpp"

#include <algorithm>

namespace rotofoot::sound {

void cue(Cues& cues, Effect effect, float strength, float pan) {
    const Cue wanted{effect, strength, pan};
    if (cues.count < cues.list.size()) {
        cues.list[cues.count++] = wanted;
        return;
    }
    Cue& weakest = *std::min_element(cues.list.begin(), cues.list.end(),
                                     [](const Cue& a, const Cue& b) { return a.strength < b.strength; });
    if (weakest.strength < strength) weakest = wanted;
}

}  // namespace rotofoot::sound
