#include "engine/audio/clapping.hpp"

#include <cmath>

#include "engine/audio/waves.hpp"

namespace rotofoot::audio {

void Clapping::render(SlowBlock& out, float claps_per_second, float gain) {
    if (random_between(random_, 0, 1) < claps_per_second * block_seconds) {
        // Few hands are near and many are far. Unrelated noises add by their power.
        const float nearness = random_between(random_, 0.4F, 1);
        burst_ = std::hypot(burst_, gain * nearness * nearness);
        hands_.tune(Pass::band, random_between(random_, 900, 2400) / slow_rate, 1.6F);
    }
    if (burst_ < 1e-4F) return;
    constexpr float decay = 1 - 1 / (0.006F * slow_rate);
    for (float& sample : out) {
        sample += hands_.next(noise(random_) * burst_);
        burst_ *= decay;
    }
}

}  // namespace rotofoot::audio
