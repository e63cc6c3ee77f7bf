#pragma once

#include <glm/vec2.hpp>

namespace rotofoot::sim {

/// What one player is asked to do for one tick, by a person or by the computer. Buttons say whether they
/// are held; the simulation finds presses and releases. Axes are the pitch's: x to the right, y down.
struct Command {
    glm::vec2 move{};    // Length 0 to 1.
    glm::vec2 aim{};     // A point on the pitch, in metres. The player turns to face it.
    glm::vec2 sweep{};   // How far the hand moved the aim on screen this tick, in metres: aftertouch.
    bool shoot = false;  // Without the ball: a standing tackle.
    bool pass = false;   // Tap to pass, hold to lob. Without the ball: switch player.
    bool slide = false;
    bool sprint = false;
    bool cancel = false;     // Drops a charging kick without taking it, as when the game pauses.
    bool rough_aim = false;  // The aim is only a direction, from keys or a stick: kicks get help with it.
};

}  // namespace rotofoot::sim
