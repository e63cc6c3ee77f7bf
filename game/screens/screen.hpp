#pragma once

#include <memory>
#include <string_view>

#include "engine/gfx/palette.hpp"
#include "engine/gfx/surface.hpp"
#include "game/ui/menu_input.hpp"

namespace rotofoot::gfx {
class ColourTable;
}
namespace rotofoot::sound {
struct Cues;
}

namespace rotofoot::screens {

struct Session;
class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What a screen is given to advance by one frame.
struct Tick {
    const input::State& input;
    ui::MenuInput menu;
    float seconds = 0;  // At most a tenth of a second, however long the machine stalled.
    sound::Cues& cues;
};

/// Where to go after this frame. Screens lie in a stack, and only the top one runs.
struct Next {
    enum class Move : std::uint8_t { stay, push, pop, replace, restart, quit };
    Move move = Move::stay;
    ScreenPtr screen;
    bool fade = false;
};

/// How to show what a screen drew.
struct Drawn {
    const gfx::ColourTable& colours;  // The scene's, for whatever is drawn over it.
    gfx::Palette shown;               // With fades and cycling applied.
};

enum class Activity : std::uint8_t {
    browsing,   // Animated, with the system's pointer.
    still,      // Nothing moves, so nothing is redrawn until a person does something.
    playing,    // The system's pointer is hidden, and the mouse is kept inside the window.
    listening,  // Waiting for any key at all, so even the keys that work everywhere must do nothing.
};

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual Next update(Session& session, const Tick& tick) = 0;
    /// Fills the whole of `frame`. It may be called any number of times for each update, or never.
    virtual Drawn draw(Session& session, gfx::Surface frame) = 0;

    /// For the window's title.
    [[nodiscard]] virtual std::string_view title() const = 0;
    [[nodiscard]] virtual Activity activity() const { return Activity::browsing; }
    [[nodiscard]] virtual bool takes_dropped_files() const { return false; }
    /// The screen is about to go, perhaps because the program is ending: save whatever would be lost.
    virtual void close(Session& /*session*/) {}
};

/// Opens a screen over this one.
inline Next push(ScreenPtr screen) {
    return {Next::Move::push, std::move(screen)};
}
/// Back to the screen beneath, or to the main menu if there is none.
inline Next pop() {
    return {Next::Move::pop, nullptr};
}
inline Next replace(ScreenPtr screen) {
    return {Next::Move::replace, std::move(screen)};
}
/// Closes every screen and opens this one.
inline Next restart(ScreenPtr screen) {
    return {Next::Move::restart, std::move(screen), true};
}
/// Makes the next screen fade in from black.
inline Next fading(Next next) {
    next.fade = true;
    return next;
}

}  // namespace rotofoot::screens
