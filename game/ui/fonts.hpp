#pragma once

#include <cstdint>
#include <vector>

#include "engine/gfx/font.hpp"

namespace rotofoot::data {
struct Assets;
}

namespace rotofoot::ui {

/// Capitals are 7, 10, 16 and 40 units tall, but never under 7 pixels. So at 320 x 200 small and body are
/// both 14 units tall and about 10.5 wide, and need rows of 20 units: lay out for that, or ask the Painter.
enum class TextSize : std::uint8_t { small, body, heading, banner };

/// The four sizes of text for one framebuffer size. Load once; they do not depend on the palette.
class Fonts {
public:
    Fonts(const data::Assets& assets, gfx::Size screen);

    [[nodiscard]] gfx::Size screen() const { return screen_; }
    [[nodiscard]] const gfx::Font& operator[](TextSize size) const { return fonts_[static_cast<int>(size)]; }

private:
    gfx::Size screen_;
    std::vector<gfx::Font> fonts_;
};

}  // namespace rotofoot::ui
