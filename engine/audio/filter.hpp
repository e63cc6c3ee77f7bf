#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace rotofoot::audio {

enum class Pass : std::uint8_t { all, low, band };

/// A two-pole state-variable filter with trapezoidal integration, which stays stable while it is retuned.
class Filter {
public:
    /// `cutoff` is a fraction of the sample rate. A band-pass has a gain of 1 at its centre for any `q`.
    void tune(Pass pass, float cutoff, float q) {
        const float g = std::tan(std::numbers::pi_v<float> * std::min(cutoff, 0.45F));
        const float damping = 1 / q;
        a1_ = 1 / (1 + g * (g + damping));
        a2_ = g * a1_;
        a3_ = g * a2_;
        switch (pass) {
            case Pass::all: weights_ = {1, 0, 0}; break;
            case Pass::low: weights_ = {0, 0, 1}; break;
            case Pass::band: weights_ = {0, damping, 0}; break;
        }
    }

    float next(float input) {
        const float drive = input - low_;
        const float band = a1_ * band_ + a2_ * drive;
        const float low = (low_ + a2_ * band_) + a3_ * drive;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return weights_.input * input + weights_.band * band + weights_.low * low;
    }

private:
    struct Weights {
        float input;
        float band;
        float low;
    };
    Weights weights_{1, 0, 0};
    float a1_ = 0;
    float a2_ = 0;
    float a3_ = 0;
    float band_ = 0;
    float low_ = 0;
};

}  // namespace rotofoot::audio
