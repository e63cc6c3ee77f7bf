#include "engine/platform/image_file.hpp"

#include <SDL_image.h>

#include <fstream>
#include <memory>
#include <stdexcept>

namespace rotofoot::platform {

using SurfaceHandle = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

gfx::Image decode_image(std::span<const std::uint8_t> bytes, const std::string& name) {
    const SurfaceHandle loaded{
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1), SDL_FreeSurface};
    if (!loaded) throw std::runtime_error(name + ": " + IMG_GetError());
    const SurfaceHandle rgba{SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0),
                             SDL_FreeSurface};
    if (!rgba) throw std::runtime_error(name + ": " + SDL_GetError());
    const auto* first = static_cast<const gfx::Rgba*>(rgba->pixels);
    return {rgba->w, rgba->h, {first, first + rgba->w * rgba->h}};
}

gfx::Image load_image(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(stream), {});
    return decode_image(bytes, file.string());
}

void save_png(const gfx::Image& image, const std::filesystem::path& file) {
    const SurfaceHandle surface{
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Rgba*>(image.pixels.data()), image.width,
                                           image.height, 32, image.width * 4, SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface};
    if (!surface || IMG_SavePNG(surface.get(), file.string().c_str()) != 0) {
        throw std::runtime_error(file.string() + ": " + IMG_GetError());
    }
}

}  // namespace rotofoot::platform
