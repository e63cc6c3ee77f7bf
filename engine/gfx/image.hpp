#pragma once

#include <cstdint>
#include <vector>

namespace rotofoot::gfx {

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

/// Eight bits a channel.
struct Rgb {
    std::uint8_t r = 0, g = 0, b = 0;
    bool operator==(const Rgb&) const = default;
};

/// Eight bits a channel, with straight (not premultiplied) alpha.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;
    bool operator==(const Rgba&) const = default;
};

/// A true-colour picture as files hold it: rows from the top, with no padding.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;

    [[nodiscard]] Rgba& at(int x, int y) { return pixels[y * width + x]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels[y * width + x]; }
    bool operator==(const Image&) const = default;
};

inline Image blank_image(int width, int height, Rgba fill = {}) {
    return {width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height, fill)};
}

}  // namespace rotofoot::gfx
