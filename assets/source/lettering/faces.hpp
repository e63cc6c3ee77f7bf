#pragma once

#include <functional>

#include "engine/gfx/image.hpp"
#include "engine/gfx/surface.hpp"

namespace rotofoot::lettering {

/// Gives the coverage of an unaccented character or a lone accent: as wide as its ink, as tall as a sheet's
/// row.
using Face = std::function<gfx::Framebuffer(char32_t)>;

/// Set pixel by pixel, with capitals seven tall.
gfx::Framebuffer pixel_glyph(char32_t character);

/// Drawn with a broad pen whose stems are whole pixels.
gfx::Framebuffer stroke_glyph(char32_t character, int cap_height);

/// The pen's path for a character, in the notation that stroke_paths.cpp describes.
const char* stroke_path(char32_t character);

gfx::Image paint_font_sheet(int cap_height);

}  // namespace rotofoot::lettering
