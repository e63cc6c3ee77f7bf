#pragma once

#include <memory>
#include <span>

#include "engine/audio/frame.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::sound {

/// Each from 0 to 1, as on a slider.
struct Volumes {
    float master = 1;
    float effects = 1;
    float crowd = 1;
    float music = 1;
    bool mute = false;
};

/// Everything the game sounds like: cues in, samples out. The same calls always give the same samples.
/// It allocates only when it is made, and has no lock of its own.
class Soundscape {
public:
    Soundscape();
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;
    ~Soundscape();

    /// Starts the cued effects. The crowd, the tune and the volumes hold until the next call.
    void play(const Cues& cues, const Volumes& volumes);

    /// Overwrites `out`, of any length, with what comes next.
    void render(std::span<audio::Frame> out);

    /// True when `render` would give only zeros until the next `play`, so the device may be paused.
    [[nodiscard]] bool silent() const;

private:
    struct Mix;
    std::unique_ptr<Mix> mix_;
};

}  // namespace rotofoot::sound
