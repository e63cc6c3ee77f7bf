#include "engine/audio/resample.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rotofoot::audio {

SlowBlock downsample(const Block& block) {
    static_assert(slow_factor == 3);
    SlowBlock slow;
    for (int i = 0; i < slow_frames; ++i)
        slow[i] = (block[3 * i] + block[3 * i + 1] + block[3 * i + 2]) * (1.0F / 3);
    return slow;
}

Upsampler::Upsampler() {
    constexpr float pi = std::numbers::pi_v<float>;
    constexpr float bandwidth = 0.85F;
    for (int offset = 0; offset < slow_factor; ++offset) {
        float sum = 0;
        for (int tap = 0; tap < taps; ++tap) {
            // In slow samples from the kernel's centre, which falls between two taps.
            const float x = static_cast<float>(tap + 1) - taps / 2.0F -
                            (static_cast<float>(offset) + 0.25F) / slow_factor;
            const float window = 0.5F + 0.5F * std::cos(2 * pi * x / taps);
            kernels_[offset][tap] = window * std::sin(pi * bandwidth * x) / x;
            sum += kernels_[offset][tap];
        }
        for (float& weight : kernels_[offset]) weight /= sum;
    }
}

Block Upsampler::next(const SlowBlock& block) {
    std::copy(history_.end() - (taps - 1), history_.end(), history_.begin());
    std::copy(block.begin(), block.end(), history_.end() - slow_frames);
    Block out;
    for (int offset = 0; offset < slow_factor; ++offset) {
        SlowBlock sums{};
        for (int tap = 0; tap < taps; ++tap) {
            for (int i = 0; i < slow_frames; ++i) sums[i] += kernels_[offset][tap] * history_[i + tap];
        }
        for (int i = 0; i < slow_frames; ++i) out[i * slow_factor + offset] = sums[i];
    }
    return out;
}

}  // namespace rotofoot::audio
