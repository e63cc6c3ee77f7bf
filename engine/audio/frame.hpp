#pragma once

namespace rotofoot::audio {

/// Frames a second. Most sound cards run at this rate, so nothing has to resample.
inline constexpr int sample_rate = 48000;

/// One sample for each ear, from -1 to 1.
struct Frame {
    float left = 0;
    float right = 0;
    bool operator==(const Frame&) const = default;
};

}  // namespace rotofoot::audio
