#include "engine/platform/window.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "engine/platform/sdl_handles.hpp"
#include "engine/platform/viewport.hpp"

namespace rotofoot::platform {
namespace {

/// Asking OpenGL would cost what we hope to save, since loading its CPU driver takes 90 MB.
bool has_graphics_card() {
#ifdef __linux__
    std::error_code unreadable;
    for (const auto& node : std::filesystem::directory_iterator("/dev/dri", unreadable)) {
        if (node.path().filename().string().starts_with("renderD")) return true;
    }
    return std::filesystem::exists("/dev/nvidiactl", unreadable) ||
           std::filesystem::exists("/dev/dxg", unreadable);
#else
    return true;
#endif
}

/// SDL's environment variables win over these hints.
void prefer_cheap_rendering() {
    // Wayland has no plain framebuffer for the software renderer to draw into.
    const bool needs_opengl = std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
    if (!needs_opengl && !has_graphics_card()) SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (!needs_opengl && driver != nullptr && std::string_view(driver) == "software") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

void require_display(const Subsystem& video) {
    if (!video.started()) throw std::runtime_error(std::string("cannot open a display: ") + SDL_GetError());
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver == "offscreen" || driver == "dummy") && (asked == nullptr || *asked == '\0')) {
        throw std::runtime_error(
            "there is no display to open a window on (--screenshot and simulate need none)");
    }
}

constexpr int title_bar = 40;

SDL_Rect room_on(int display) {
    SDL_Rect room{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(display, &room);
    return room;
}

/// With no `scale`, the largest that suits the room.
gfx::Size window_size(gfx::Size framebuffer, int scale, SDL_Rect room) {
    if (scale > 0) return {framebuffer.width * scale, framebuffer.height * scale};
    const bool fits = framebuffer.width <= room.w && framebuffer.height <= room.h;
    const gfx::Size size = fit_viewport(framebuffer, {room.w * 19 / 20, room.h - title_bar}).size;
    return fits && size.width < framebuffer.width ? framebuffer : size;
}

/// Gives the window the whole multiple of a new framebuffer that is nearest its size, about the same centre.
void refit(SDL_Window* window, gfx::Size framebuffer) {
    if ((SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return;
    SDL_Rect old;
    SDL_GetWindowPosition(window, &old.x, &old.y);
    SDL_GetWindowSize(window, &old.w, &old.h);
    const SDL_Rect room = room_on(SDL_GetWindowDisplayIndex(window));
    const gfx::Size nearest =
        window_size(framebuffer, std::max(1, (old.h + framebuffer.height / 2) / framebuffer.height), room);
    const gfx::Size largest = window_size(framebuffer, 0, room);
    const gfx::Size size = nearest.width < largest.width ? nearest : largest;
    const int x = std::min(old.x + (old.w - size.width) / 2, room.x + room.w - size.width);
    const int y = std::min(old.y + (old.h - size.height) / 2, room.y + room.h - size.height);
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_SetWindowPosition(window, std::max(x, room.x),
                          std::max(y, room.y + std::min(title_bar, room.h - size.height)));
}

}  // namespace

struct Window::Parts {
    Subsystem video{SDL_INIT_VIDEO};
    Handle<SDL_Window, SDL_DestroyWindow> window;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer;
    Handle<SDL_Texture, SDL_DestroyTexture> texture;
    WindowMode mode;
    std::string title;
    bool accelerated = false;

    [[nodiscard]] gfx::Size output() const {
        gfx::Size size;
        SDL_GetRendererOutputSize(renderer.get(), &size.width, &size.height);
        return size;
    }
};

Window::Window(const WindowMode& mode, int scale) : parts_(std::make_unique<Parts>()) {
    require_display(parts_->video);
    prefer_cheap_rendering();
    const gfx::Size size = window_size(mode.framebuffer, scale, room_on(0));
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    parts_->window.reset(checked(SDL_CreateWindow("Rotofoot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                  size.width, size.height, flags),
                                 "open a window"));
    parts_->renderer.reset(checked(SDL_CreateRenderer(parts_->window.get(), -1, 0), "draw in the window"));
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(parts_->renderer.get(), &info);
    parts_->accelerated = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    parts_->mode = {.fullscreen = mode.fullscreen, .vsync = false};
    parts_->title.reserve(256);
    // Input methods would swallow the letter keys.
    SDL_StopTextInput();
    set_mode(mode);
}

Window::~Window() = default;

void Window::set_mode(const WindowMode& mode) {
    const WindowMode old = std::exchange(parts_->mode, mode);
    SDL_Window* window = parts_->window.get();
    if (mode.framebuffer != old.framebuffer) {
        recreate_texture();
        if (old.framebuffer != gfx::Size{}) refit(window, mode.framebuffer);
    }
    if (mode.fullscreen != old.fullscreen) {
        SDL_SetWindowFullscreen(window, mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (mode.vsync != old.vsync && parts_->accelerated)
        SDL_RenderSetVSync(parts_->renderer.get(), mode.vsync ? 1 : 0);
    if (mode.pointer != old.pointer) {
        SDL_ShowCursor(mode.pointer == Pointer::shown ? SDL_ENABLE : SDL_DISABLE);
        SDL_SetWindowMouseGrab(window, mode.pointer == Pointer::captured ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::set_title(std::string_view program, std::string_view detail) {
    const std::string_view old = parts_->title;
    if (old.starts_with(program) && old.substr(program.size()) == detail) return;
    parts_->title.assign(program).append(detail);
    SDL_SetWindowTitle(parts_->window.get(), parts_->title.c_str());
}

void Window::set_icon(const gfx::Image& icon) {
    const Handle<SDL_Surface, SDL_FreeSurface> surface{
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Rgba*>(icon.pixels.data()), icon.width,
                                           icon.height, 32, icon.width * 4, SDL_PIXELFORMAT_RGBA32)};
    SDL_SetWindowIcon(parts_->window.get(), surface.get());
}

void Window::recreate_texture() {
    const auto [width, height] = parts_->mode.framebuffer;
    parts_->texture.reset(checked(SDL_CreateTexture(parts_->renderer.get(), SDL_PIXELFORMAT_RGB888,
                                                    SDL_TEXTUREACCESS_STREAMING, width, height),
                                  "make the screen texture"));
}

LockedPixels Window::lock() {
    LockedPixels pixels;
    SDL_LockTexture(parts_->texture.get(), nullptr, &pixels.first_row, &pixels.pitch);
    checked(pixels.first_row, "write to the screen texture");
    return pixels;
}

void Window::present() {
    SDL_Renderer* renderer = parts_->renderer.get();
    SDL_Texture* texture = parts_->texture.get();
    SDL_UnlockTexture(texture);
    const gfx::Size output = parts_->output();
    const auto [corner, size] = fit_viewport(parts_->mode.framebuffer, output);
    const bool shrunk = size.width < parts_->mode.framebuffer.width;
    SDL_SetTextureScaleMode(texture, shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    if (size != output) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
    }
    const SDL_Rect place{corner.x, corner.y, size.width, size.height};
    SDL_RenderCopy(renderer, texture, nullptr, &place);
    SDL_RenderPresent(renderer);
}

glm::vec2 Window::framebuffer_point(glm::ivec2 window_point) const {
    gfx::Size points;
    SDL_GetWindowSize(parts_->window.get(), &points.width, &points.height);
    return to_framebuffer(window_point, points, parts_->output(), parts_->mode.framebuffer);
}

double Window::refresh_period() const {
    SDL_DisplayMode display{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &display);
    // Virtual displays report 0 Hz.
    return 1.0 / (display.refresh_rate >= 24 ? display.refresh_rate : 60);
}

bool Window::synced() const {
    return parts_->accelerated && parts_->mode.vsync;
}

}  // namespace rotofoot::platform
