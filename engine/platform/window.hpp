#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <string_view>

#include "engine/gfx/image.hpp"

namespace rotofoot::platform {

enum class Pointer : std::uint8_t {
    shown,

    captured,  // Hidden, and kept inside the window.
};

/// What the window should be like. It can be asked for every frame: only changes cost anything.
struct WindowMode {
    gfx::Size framebuffer;
    bool fullscreen = false;
    bool vsync = true;
    Pointer pointer = Pointer::shown;
};

/// Write-only 32-bit XRGB rows, `pitch` bytes apart. Every row must be written.
struct LockedPixels {
    void* first_row = nullptr;
    int pitch = 0;
};

/// A resizable window that shows a framebuffer through a streaming texture.
class Window {
public:
    /// `scale` is the window's size in multiples of the framebuffer; 0 picks the largest that suits the
    /// display. Throws when there is no display.
    Window(const WindowMode& mode, int scale);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    void set_mode(const WindowMode& mode);
    void set_title(std::string_view program, std::string_view detail);
    void set_icon(const gfx::Image& icon);

    /// Each `lock` must be followed by one `present`.
    LockedPixels lock();
    void present();

    /// For when the render device was reset and took the texture with it.
    void recreate_texture();

    [[nodiscard]] glm::vec2 framebuffer_point(glm::ivec2 window_point) const;
    [[nodiscard]] double refresh_period() const;
    /// Whether `present` really waits for the display.
    [[nodiscard]] bool synced() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace rotofoot::platform
