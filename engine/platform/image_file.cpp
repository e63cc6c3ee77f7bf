#include "engine/platform/image_file.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <unordered_map>

#include "engine/platform/files.hpp"
#include "engine/platform/image_file_header.hpp"
#include "engine/platform/image_file_keyed.hpp"
#include "engine/platform/process.hpp"
#include "engine/platform/sdl_handles.hpp"

namespace rotofoot::platform {
namespace {

/// The largest picture allowed, uncompressed, and a little more.
constexpr std::size_t max_image_file_size = std::size_t{4} * max_image_side * max_image_side + 4 * megabyte;

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;
using StreamHandle = Handle<SDL_RWops, SDL_RWclose>;

ImageHeader acceptable_header(std::span<const std::uint8_t> bytes, const std::string& name) {
    const std::optional<ImageHeader> header = read_image_header(bytes);
    if (!header) throw std::runtime_error(name + ": is not a PNG, JPEG or BMP picture");
    if (std::max(header->width, header->height) > max_image_side) {
        throw std::runtime_error(name + ": is " + std::to_string(header->width) + "x" +
                                 std::to_string(header->height) + ", over the limit of " +
                                 std::to_string(max_image_side) + " pixels a side");
    }
    return *header;
}

SurfaceHandle decode_surface(std::span<const std::uint8_t> bytes, ImageKind kind) {
    const StreamHandle source(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    switch (kind) {
        case ImageKind::png: return SurfaceHandle(IMG_LoadPNG_RW(source.get()));
        case ImageKind::jpeg: return SurfaceHandle(IMG_LoadJPG_RW(source.get()));
        case ImageKind::bmp: return SurfaceHandle(IMG_LoadBMP_RW(source.get()));
    }
    return nullptr;
}

/// JPEG files hold the inks inverted: 255 is none.
gfx::Rgba from_inks(gfx::Rgba inks) {
    const auto light = [&](int ink) { return static_cast<std::uint8_t>((ink * inks.a + 127) / 255); };
    return {light(inks.r), light(inks.g), light(inks.b), 255};
}

/// Some rows of a surface, as a surface that shares their pixels.
SurfaceHandle band_of(SDL_Surface& whole, int top, int rows) {
    const SDL_PixelFormat& format = *whole.format;
    SurfaceHandle band(
        SDL_CreateRGBSurfaceWithFormatFrom(static_cast<std::uint8_t*>(whole.pixels) + top * whole.pitch,
                                           whole.w, rows, format.BitsPerPixel, whole.pitch, format.format));
    if (!band) return nullptr;
    if (format.palette != nullptr) SDL_SetSurfacePalette(band.get(), format.palette);
    if (Uint32 key = 0; SDL_GetColorKey(&whole, &key) == 0) SDL_SetColorKey(band.get(), SDL_TRUE, key);
    return band;
}

/// Works in bands, and gives each one's memory back, so that a large picture is never held twice.
std::optional<gfx::Image> to_rgba(SurfaceHandle surface, const ImageHeader& header) {
    constexpr int band_pixels = 1 << 16;
    // SDL_image labels the four inks as light and alpha.
    const bool inks = header.cmyk && surface->format->BytesPerPixel == 4;
    const int band_rows = band_pixels / surface->w;
    gfx::Image image{surface->w, surface->h};
    image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
    for (int top = 0; top < image.height; top += band_rows) {
        const int rows = std::min(band_rows, image.height - top);
        SurfaceHandle band = band_of(*surface, top, rows);
        if (!band) return std::nullopt;
        const std::span spent(static_cast<const std::uint8_t*>(band->pixels), rows * band->pitch);
        if (!inks && band->format->format != SDL_PIXELFORMAT_RGBA32) {
            band.reset(SDL_ConvertSurfaceFormat(band.get(), SDL_PIXELFORMAT_RGBA32, 0));
            if (!band) return std::nullopt;
        }
        for (int y = 0; y < rows; ++y) {
            const gfx::Rgba* row = static_cast<const gfx::Rgba*>(band->pixels) + y * band->pitch / 4;
            image.pixels.insert(image.pixels.end(), row, row + image.width);
        }
        if (top + rows < image.height) trim_memory({&spent, 1});
    }
    if (inks) std::ranges::transform(image.pixels, image.pixels.begin(), from_inks);
    return image;
}

/// Empty if the file is damaged.
std::optional<gfx::Image> decode_as_stored(std::span<const std::uint8_t> bytes, const ImageHeader& header) {
    if (!header.complete || header.width == 0 || header.height == 0) return std::nullopt;
    std::vector<std::uint8_t> png;
    if (header.kind == ImageKind::png) bytes = png = essential_png(bytes);
    if (bytes.empty()) return std::nullopt;
    if (header.keyed) {
        gfx::Image image = gfx::blank_image(static_cast<int>(header.width), static_cast<int>(header.height));
        if (!decode_keyed_png(bytes, image)) return std::nullopt;
        return image;
    }
    SurfaceHandle surface = decode_surface(bytes, header.kind);
    if (!surface || surface->w != header.width) return std::nullopt;
    return to_rgba(std::move(surface), header);
}

/// Exif's orientations 2 to 4 are mirrorings, and 5 to 8 the same with rows and columns exchanged.
gfx::Image stand_upright(const gfx::Image& stored, int orientation) {
    const bool exchange = orientation >= 5;
    const bool mirror_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    gfx::Image upright = stored;
    if (exchange) std::swap(upright.width, upright.height);
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (exchange ? upright.at(y, x) : upright.at(x, y)) =
                stored.at(mirror_x ? stored.width - 1 - x : x, mirror_y ? stored.height - 1 - y : y);
        }
    }
    return upright;
}

/// Null unless the picture is opaque and has at most 256 colours.
SurfaceHandle paletted_surface(const gfx::Image& image) {
    SurfaceHandle surface(
        SDL_CreateRGBSurfaceWithFormat(0, image.width, image.height, 8, SDL_PIXELFORMAT_INDEX8));
    if (!surface) return nullptr;
    std::unordered_map<std::uint32_t, int> indices;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const gfx::Rgba pixel = image.at(x, y);
            const auto [entry, is_new] =
                indices.try_emplace(std::bit_cast<std::uint32_t>(pixel), static_cast<int>(indices.size()));
            const int index = entry->second;
            if (pixel.a != 255 || index > 255) return nullptr;
            const SDL_Color colour{pixel.r, pixel.g, pixel.b, pixel.a};
            if (is_new) SDL_SetPaletteColors(surface->format->palette, &colour, index, 1);
            static_cast<Uint8*>(surface->pixels)[y * surface->pitch + x] = static_cast<Uint8>(index);
        }
    }
    return surface;
}

}  // namespace

gfx::Image decode_image(std::span<const std::uint8_t> bytes, const std::string& name) {
    const ImageHeader header = acceptable_header(bytes, name);
    std::optional<gfx::Image> image = decode_as_stored(bytes, header);
    if (!image) throw std::runtime_error(name + ": the picture is truncated or damaged");
    return header.orientation == 1 ? std::move(*image) : stand_upright(*image, header.orientation);
}

gfx::Image load_image(const std::filesystem::path& file) {
    const std::string name = to_utf8(file);
    const auto check = [&](std::span<const std::uint8_t> start) { acceptable_header(start, name); };
    return decode_image(read_file(file, max_image_file_size, check), name);
}

std::vector<std::uint8_t> encode_png(const gfx::Image& image) {
    SurfaceHandle surface = paletted_surface(image);
    if (!surface) {
        surface.reset(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Rgba*>(image.pixels.data()),
                                                         image.width, image.height, 32, image.width * 4,
                                                         SDL_PIXELFORMAT_RGBA32));
    }
    // Noise takes four bytes a pixel, one more a row, and a little for framing.
    std::vector<std::uint8_t> bytes(image.pixels.size() * 4 + image.pixels.size() / 8 + image.height + 2048);
    const StreamHandle sink(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (!surface || IMG_SavePNG_RW(surface.get(), sink.get(), 0) != 0) {
        throw std::runtime_error(std::string("cannot make a PNG file: ") + IMG_GetError());
    }
    bytes.resize(SDL_RWtell(sink.get()));
    return bytes;
}

void save_png(const gfx::Image& image, const std::filesystem::path& file) {
    save_file(file, encode_png(image));
}

}  // namespace rotofoot::platform
