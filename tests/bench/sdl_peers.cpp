#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL2_rotozoom.h>

#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>

#include "tests/bench/scene.hpp"

// Neither SDL's software renderer nor SDL2_gfx can wrap a texture. For the rotozoom they get it tiled
// beforehand and turn only the part that shows, or draw a quad for each repeat.

namespace rotofoot::bench {
namespace {

using SurfacePointer = std::shared_ptr<SDL_Surface>;

constexpr int repeats = 8;  // Enough for the screen's diagonal at half size.
constexpr glm::vec2 mid_screen{screen.width / 2, screen.height / 2};

template <typename T>
std::shared_ptr<T> owned(T* made, void (*destroy)(T*)) {
    if (made == nullptr) throw std::runtime_error(SDL_GetError());
    return {made, destroy};
}

SurfacePointer surface_over(void* pixels, int width, int height, int pitch, Uint32 format) {
    return owned(SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, pitch, format),
                 SDL_FreeSurface);
}

SurfacePointer screen_surface(Pixels& pixels) {
    return surface_over(pixels.data(), screen.width, screen.height, screen.width * 4,
                        SDL_PIXELFORMAT_XRGB8888);
}

SurfacePointer tiled_surface(const gfx::Image& image, int times) {
    const int side = image.width * times;
    SurfacePointer surface =
        owned(SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888), SDL_FreeSurface);
    auto* pixels = static_cast<Uint32*>(surface->pixels);
    for (int i = 0; i < side * side; ++i) {
        const gfx::Rgba pixel = image.at(i % image.width, i / side % image.height);
        pixels[i] = Uint32{pixel.a} << 24 | pixel.r << 16 | pixel.g << 8 | pixel.b;
    }
    return surface;
}

/// The part of the tiled texture that `view` shows.
SDL_Rect visible_part(const gfx::Rotozoom& view) {
    const float cosine = std::abs(std::cos(view.angle));
    const float sine = std::abs(std::sin(view.angle));
    const glm::ivec2 reach =
        glm::vec2{cosine * mid_screen.x + sine * mid_screen.y, sine * mid_screen.x + cosine * mid_screen.y} /
            view.zoom +
        2.0F;
    const glm::ivec2 centre = glm::ivec2(view.centre + 0.5F) + 256 * (repeats / 2 - 1);
    return {centre.x - reach.x, centre.y - reach.y, 2 * reach.x, 2 * reach.y};
}

double degrees(float radians) {
    return radians * 180 / std::numbers::pi;
}

struct SoftwareRenderer {
    SurfacePointer target;
    std::shared_ptr<SDL_Renderer> renderer;
    std::shared_ptr<SDL_Texture> texture;

    SoftwareRenderer(const Scene& scene, Pixels& pixels, int times)
        : target(screen_surface(pixels)),
          renderer(owned(SDL_CreateSoftwareRenderer(target.get()), SDL_DestroyRenderer)),
          texture(owned(SDL_CreateTextureFromSurface(renderer.get(), tiled_surface(scene.image, times).get()),
                        SDL_DestroyTexture)) {
        const bool nearest = scene.quality == gfx::Quality::nearest;
        SDL_SetTextureScaleMode(texture.get(), nearest ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        SDL_SetTextureBlendMode(texture.get(),
                                scene.is_rotozoom() ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    }

    void copy(const SDL_Rect& part, glm::vec2 centre, float angle, float zoom) const {
        const glm::vec2 size = glm::vec2(part.w, part.h) * zoom;
        const SDL_FRect place{centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
        SDL_RenderCopyExF(renderer.get(), texture.get(), &part, &place, degrees(angle), nullptr,
                          SDL_FLIP_NONE);
    }

    void quad(glm::vec2 centre, float angle, float side) const {
        const glm::vec2 across = gfx::direction_of(angle) * side;
        std::array<SDL_Vertex, 4> corners{};
        for (int i = 0; i < 4; ++i) {
            const glm::vec2 uv(i % 2, i / 2);
            const glm::vec2 point =
                centre + across * (uv.x - 0.5F) + glm::vec2{-across.y, across.x} * (uv.y - 0.5F);
            corners[i] = {{point.x, point.y}, {255, 255, 255, 255}, {uv.x, uv.y}};
        }
        constexpr std::array triangles{0, 1, 2, 1, 3, 2};
        SDL_RenderGeometry(renderer.get(), texture.get(), corners.data(), 4, triangles.data(), 6);
    }
};

}  // namespace

Renderer sdl_copy_renderer(const Scene& scene, Pixels& pixels) {
    return [&scene, sdl = SoftwareRenderer(scene, pixels, scene.is_rotozoom() ? repeats : 1)](int frame) {
        if (scene.is_rotozoom()) {
            const gfx::Rotozoom& view = scene.views[frame];
            sdl.copy(visible_part(view), mid_screen, view.angle, view.zoom);
        } else {
            const SDL_Rect all{0, 0, scene.image.width, scene.image.height};
            for (const Placement& sprite : scene.placements[frame])
                sdl.copy(all, sprite.centre, sprite.angle, 1);
        }
        SDL_RenderFlush(sdl.renderer.get());
    };
}

Renderer sdl_geometry_renderer(const Scene& scene, Pixels& pixels) {
    return [&scene, sdl = SoftwareRenderer(scene, pixels, 1)](int frame) {
        const auto side = static_cast<float>(scene.image.width);
        if (scene.is_rotozoom()) {
            const gfx::Rotozoom& view = scene.views[frame];
            const SDL_Rect part = visible_part(view);
            for (int row = part.y / 256; row * 256 < part.y + part.h; ++row) {
                for (int column = part.x / 256; column * 256 < part.x + part.w; ++column) {
                    const glm::vec2 middle =
                        (glm::vec2(glm::ivec2(column, row) - (repeats / 2 - 1)) + 0.5F) * side;
                    sdl.quad(gfx::project(view, screen, middle), view.angle, side * view.zoom);
                }
            }
        } else {
            for (const Placement& sprite : scene.placements[frame])
                sdl.quad(sprite.centre, sprite.angle, side);
        }
        SDL_RenderFlush(sdl.renderer.get());
    };
}

Renderer sdl_gfx_renderer(const Scene& scene, Pixels& pixels) {
    const SurfacePointer source = tiled_surface(scene.image, scene.is_rotozoom() ? repeats : 1);
    const auto turn_and_blit = [&scene, target = screen_surface(pixels)](SDL_Surface* from, glm::vec2 centre,
                                                                         float angle, float zoom) {
        const int smooth = scene.quality == gfx::Quality::nearest ? SMOOTHING_OFF : SMOOTHING_ON;
        const SurfacePointer turned =
            owned(rotozoomSurface(from, -degrees(angle), zoom, smooth), SDL_FreeSurface);
        SDL_SetSurfaceBlendMode(turned.get(), scene.is_rotozoom() ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_Rect place{static_cast<int>(centre.x) - turned->w / 2, static_cast<int>(centre.y) - turned->h / 2,
                       0, 0};
        SDL_BlitSurface(turned.get(), nullptr, target.get(), &place);
    };
    return [&scene, source, turn_and_blit](int frame) {
        if (!scene.is_rotozoom()) {
            for (const Placement& sprite : scene.placements[frame])
                turn_and_blit(source.get(), sprite.centre, sprite.angle, 1);
            return;
        }
        const gfx::Rotozoom& view = scene.views[frame];
        const SDL_Rect part = visible_part(view);
        Uint32* corner = static_cast<Uint32*>(source->pixels) + part.y * source->w + part.x;
        turn_and_blit(surface_over(corner, part.w, part.h, source->pitch, SDL_PIXELFORMAT_ARGB8888).get(),
                      mid_screen, view.angle, view.zoom);
    };
}

}  // namespace rotofoot::bench
