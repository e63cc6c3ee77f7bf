#pragma once

#include <vector>

#include "game/screens/overlays.hpp"
#include "game/screens/screen.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {

/// The whole game without a window: input in, a picture and sound cues out.
struct Game {
    Session session;
    std::vector<ScreenPtr> screens;  // The last is on top. Empty once the person has quit.
    gfx::Framebuffer frame;
    FrameTimeGraph frame_times;
    float darkness = 0;  // A new screen fades in from black.
    bool screenshot_wanted = false;
};

/// Advances one frame, and never blocks. It consumes the presses of keys that work on every screen.
void advance(Game& game, input::State& input, float seconds, sound::Cues& cues);

/// Draws into `game.frame`, and returns the palette to show it with.
gfx::Palette draw(Game& game);

/// Whether the next picture would differ from the last with nobody touching anything.
bool is_animated(const Game& game);

/// Closes every screen, and saves what is unsaved.
void quit(Game& game);

}  // namespace rotofoot::screens
