#pragma once

#include <glm/vec2.hpp>

namespace rotofoot::input {
struct State;
}

namespace rotofoot::ui {

/// One frame of input as menus see it, from whichever device.
struct MenuInput {
    glm::ivec2 step{};     // Arrows, W A S D, d-pad or left stick, with repeat. y is down.
    bool confirm = false;  // Enter, Space, or a gamepad's A or Start.
    bool back = false;     // Esc, the right mouse button or a gamepad's B.
    bool click = false;
    bool pointer_moved = false;
    glm::vec2 pointer{};  // In interface units.
    int wheel = 0;
};

/// `scale` is framebuffer pixels to an interface unit.
MenuInput read_menu_input(const input::State& input, float scale);

}  // namespace rotofoot::ui
