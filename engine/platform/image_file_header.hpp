#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// What must be known of a picture file before it is decoded, or that SDL_image does not tell.

namespace rotofoot::platform {

enum class ImageKind : std::uint8_t { png, jpeg, bmp };

struct ImageHeader {
    ImageKind kind = ImageKind::png;
    std::int64_t width = 0;  // Zero if the bytes end before saying.
    std::int64_t height = 0;
    bool complete = false;  // The file does not end early.
    bool keyed = false;     // A grey or RGB PNG with one transparent colour.
    bool cmyk = false;
    int orientation = 1;  // How the camera was held, as Exif numbers it.
};

/// Empty unless the bytes start as a PNG, JPEG or BMP file does. They need not be the whole file.
std::optional<ImageHeader> read_image_header(std::span<const std::uint8_t> bytes);

/// A PNG file with only the chunks that hold its pixels, since libpng unpacks the others at any cost and
/// prints its opinion of them. Empty if a checksum is wrong.
std::vector<std::uint8_t> essential_png(std::span<const std::uint8_t> bytes);

}  // namespace rotofoot::platform
