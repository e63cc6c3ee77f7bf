#include "engine/platform/image_file_keyed.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>

namespace rotofoot::platform {
namespace {

void give_png_bytes(png_structp png, png_bytep out, std::size_t count) {
    auto& rest = *static_cast<std::span<const std::uint8_t>*>(png_get_io_ptr(png));
    if (count > rest.size()) png_longjmp(png, 1);
    std::copy_n(rest.begin(), count, out);
    rest = rest.subspan(count);
}

/// libpng fails by jumping back to the first line, so nothing here may have a destructor.
bool read_png_rows(png_structp png, png_infop info, gfx::Image& image) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    png_read_info(png, info);
    png_set_expand(png);  // Matches the transparent colour before any bits are dropped.
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != image.width * sizeof(gfx::Rgba)) return false;
    for (int row = 0; row < passes * image.height; ++row) {
        png_read_row(png, reinterpret_cast<png_bytep>(&image.at(0, row % image.height)), nullptr);
    }
    return true;
}

}  // namespace

bool decode_keyed_png(std::span<const std::uint8_t> bytes, gfx::Image& image) {
    // libpng's own handlers would print.
    const auto on_error = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    const auto on_warning = [](png_structp, png_const_charp) {};
    png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, on_warning);
    png_infop info = png_create_info_struct(reader);
    png_set_read_fn(reader, &bytes, give_png_bytes);
    const bool sound = info != nullptr && read_png_rows(reader, info, image);
    png_destroy_read_struct(&reader, &info, nullptr);
    return sound;
}

}  // namespace rotofoot::platform
