#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "engine/audio/frame.hpp"

namespace rotofoot::platform {

/// The sound card. It starts apart from video, and when it cannot open, every call is harmless, so the game
/// plays on in silence. Hold it in a std::scoped_lock to touch anything that `render` uses.
class AudioDevice {
public:
    /// Fills every frame it is given. Called on the audio thread, with the lock held.
    using Render = std::function<void(std::span<audio::Frame>)>;

    /// Starts paused.
    explicit AudioDevice(Render render);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    [[nodiscard]] bool is_open() const { return id_ != 0; }

    /// Why it is not open, as one line for the user.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// A paused device plays silence and does not call `render`. Cheap enough to call every frame.
    void set_paused(bool paused);

    void lock() const;
    void unlock() const;

private:
    Render render_;
    std::string failure_;
    std::uint32_t id_ = 0;
    bool paused_ = true;
};

}  // namespace rotofoot::platform
