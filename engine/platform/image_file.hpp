#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "engine/gfx/image.hpp"

namespace rotofoot::platform {

/// Decodes a PNG, JPEG or BMP. Throws std::runtime_error with a message that starts with `name`.
gfx::Image decode_image(std::span<const std::uint8_t> bytes, const std::string& name);

gfx::Image load_image(const std::filesystem::path& file);

void save_png(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace rotofoot::platform
