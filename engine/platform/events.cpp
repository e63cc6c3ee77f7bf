#include "engine/platform/events.hpp"

#include "engine/platform/gamepads.hpp"
#include "engine/platform/window.hpp"

namespace rotofoot::platform {
namespace {

input::Layout read_layout() {
    input::Layout layout;
    for (int code = 0; code < input::key_count; ++code) {
        const SDL_Keycode typed = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
        // Keyboards for other scripts also carry the US letters, which our font can draw.
        const bool latin = (typed > ' ' && typed < 0x7F) || (typed > 0xA0 && typed <= 0xFF);
        if (!latin) continue;
        const bool small_accented = typed >= 0xE0 && typed != 0xF7 && typed != 0xFF;
        layout.legends[code] = SDL_GetKeyName(small_accented ? typed - 0x20 : typed);
    }
    return layout;
}

}  // namespace

Events::Events(Window& window) : window_(window), layout_(read_layout()) {}

Events::~Events() = default;

void Events::start_gamepads() {
    gamepads_ = std::make_unique<Gamepads>();
}

void Events::rumble(int pad, float strength) {
    if (gamepads_) gamepads_->rumble(pad, strength);
}

void Events::poll(input::State& state) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, state);
    shown_once_ = true;
    // The window or the framebuffer may have changed size under a resting pointer.
    if (pointer_seen_) state.pointer = window_.framebuffer_point(window_point_);
}

void Events::move_pointer(glm::ivec2 window_point, input::State& state) {
    if (pointer_seen_ && window_point == window_point_) return;
    if (pointer_seen_) {
        state.pointer_motion +=
            window_.framebuffer_point(window_point) - window_.framebuffer_point(window_point_);
    }
    window_point_ = window_point;
    pointer_seen_ = state.pointer_moved = true;
}

void Events::handle_window(int change, input::State& state) {
    switch (change) {
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED:
            // A window also reports itself hidden while it is being made.
            if (!shown_once_ && change == SDL_WINDOWEVENT_HIDDEN) break;
            hidden_ = true;
            interrupt(state);
            break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
            if (shown_once_) interrupt(state);
            break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: hidden_ = false; break;
        default: break;
    }
}

void Events::handle(const SDL_Event& event, input::State& state) {
    switch (event.type) {
        case SDL_QUIT: state.quit = true; break;
        case SDL_WINDOWEVENT: handle_window(event.window.event, state); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0 && event.key.keysym.scancode < input::key_count) {
                state.desk.set(static_cast<input::Button>(event.key.keysym.scancode),
                               event.type == SDL_KEYDOWN);
            }
            break;
        case SDL_MOUSEMOTION: move_pointer({event.motion.x, event.motion.y}, state); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            move_pointer({event.button.x, event.button.y}, state);
            if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2) {
                state.desk.set(offset(input::Button::mouse_left, event.button.button - SDL_BUTTON_LEFT),
                               event.type == SDL_MOUSEBUTTONDOWN);
            }
            break;
        case SDL_MOUSEWHEEL: state.wheel += event.wheel.y; break;
        case SDL_DROPFILE: state.dropped_file = event.drop.file; [[fallthrough]];
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_KEYMAPCHANGED: layout_ = read_layout(); break;
        case SDL_RENDER_DEVICE_RESET: window_.recreate_texture(); break;
        default:
            if (gamepads_) gamepads_->handle(event, state);
            return;
    }
    state.touched = true;
}

}  // namespace rotofoot::platform
