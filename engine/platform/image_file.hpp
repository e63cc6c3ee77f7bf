#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/gfx/image.hpp"

namespace rotofoot::platform {

inline constexpr int max_image_side = 8192;

/// Decodes a PNG, JPEG or BMP. Any other kind, or one over `max_image_side`, is refused from its header.
/// Throws std::runtime_error with a message that starts with `name`.
gfx::Image decode_image(std::span<const std::uint8_t> bytes, const std::string& name);

gfx::Image load_image(const std::filesystem::path& file);

/// The bytes of a PNG file. An opaque picture of up to 256 colours gets a palette, where SDL_image writes
/// one.
std::vector<std::uint8_t> encode_png(const gfx::Image& image);

/// Replaces the file whole or not at all.
void save_png(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace rotofoot::platform
