#pragma once

#include <zlib.h>

#include <array>
#include <functional>

#include "tests/support/fuzzing.hpp"

// Writes any kind of PNG file, straight from the specification.

namespace rotofoot::test {

enum class PngColour : std::uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

struct PngRecipe {
    int width = 0;
    int height = 0;
    PngColour colour = PngColour::rgb;
    int depth = 8;
    bool interlaced = false;
    std::function<std::vector<unsigned>(int x, int y)> samples;  // Left empty, the file holds no pixels.
    Bytes palette;
    Bytes transparency;
};

inline void put_big_endian(Bytes& bytes, std::size_t value, int size) {
    while (size-- > 0) bytes.push_back(static_cast<std::uint8_t>(value >> (8 * size)));
}

inline void put_png_chunk(Bytes& file, std::string_view type, const Bytes& data) {
    put_big_endian(file, data.size(), 4);
    const std::size_t start = file.size();
    file.insert(file.end(), type.begin(), type.end());
    file.insert(file.end(), data.begin(), data.end());
    put_big_endian(file, crc32_z(0, &file[start], file.size() - start), 4);
}

inline Bytes png_rows(const PngRecipe& recipe) {
    using Pass = std::array<int, 4>;  // First column and row, then the step of each.
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    Bytes rows;
    for (const auto& [left, top, across, down] :
         recipe.interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (int y = top; y < recipe.height && left < recipe.width; y += down) {
            rows.push_back(0);  // No filter.
            int bits = 0;
            for (int x = left; x < recipe.width; x += across) {
                for (const unsigned sample : recipe.samples(x, y)) {
                    for (int bit = recipe.depth - 1; bit >= 0; --bit, ++bits) {
                        if (bits % 8 == 0) rows.push_back(0);
                        rows.back() |= static_cast<std::uint8_t>((sample >> bit & 1) << (7 - bits % 8));
                    }
                }
            }
        }
    }
    return rows;
}

inline Bytes make_png(const PngRecipe& recipe) {
    Bytes header;
    put_big_endian(header, recipe.width, 4);
    put_big_endian(header, recipe.height, 4);
    for (const int field : {recipe.depth, static_cast<int>(recipe.colour), 0, 0, recipe.interlaced ? 1 : 0}) {
        put_big_endian(header, field, 1);
    }
    const Bytes rows = recipe.samples ? png_rows(recipe) : Bytes{};
    uLongf size = compressBound(static_cast<uLong>(rows.size()));
    Bytes packed(size);
    compress(packed.data(), &size, rows.data(), static_cast<uLong>(rows.size()));
    packed.resize(size);

    Bytes file = bytes_of("\x89PNG\r\n\x1a\n");
    put_png_chunk(file, "IHDR", header);
    if (!recipe.palette.empty()) put_png_chunk(file, "PLTE", recipe.palette);
    if (!recipe.transparency.empty()) put_png_chunk(file, "tRNS", recipe.transparency);
    put_png_chunk(file, "IDAT", packed);
    put_png_chunk(file, "IEND", {});
    return file;
}

}  // namespace rotofoot::test
