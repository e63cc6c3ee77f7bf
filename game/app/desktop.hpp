#pragma once

#include <optional>

#include "engine/platform/audio_device.hpp"
#include "engine/platform/events.hpp"
#include "engine/platform/pacer.hpp"
#include "engine/platform/window.hpp"
#include "game/screens/game.hpp"
#include "game/sound/soundscape.hpp"

namespace rotofoot::app {

/// Joins a game to a window, the input devices and the sound card.
class Desktop {
public:
    Desktop(screens::Game& game, int scale);

    /// Reads input, advances the game by `seconds`, and shows and sounds the result. It does not wait for
    /// the next frame. Returns false once the person has quit.
    bool frame(float seconds);

    /// Runs frames, evenly paced, until the person quits.
    void run();

private:
    void show();
    void sound(const sound::Cues& cues);
    void start_slow_devices();
    [[nodiscard]] platform::WindowMode wanted_mode() const;

    screens::Game& game_;
    platform::Window window_;
    platform::Events events_{window_};
    input::State input_;
    sound::Soundscape soundscape_;
    std::optional<platform::AudioDevice> speaker_;
    platform::FrameTimes times_;
    bool was_animated_ = true;
    bool shown_ = false;  // In the last frame.
};

}  // namespace rotofoot::app
