#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "engine/gfx/canvas.hpp"

namespace rotofoot::gfx {

/// Takes the first character off UTF-8 `text`, which must not be empty. A malformed byte gives U+FFFD.
char32_t take_character(std::string_view& text);

/// How a font's sheet is laid out. Glyphs stand in rows, each `ascent + descent` pixels tall below a ruler
/// one pixel tall. Each opaque run of a ruler marks the columns of one glyph, without spacing. Alpha is
/// coverage.
struct FontSheetLayout {
    std::u32string_view characters;  ///< In ascending order. The last one stands in for any that is missing.
    int cap_height = 0;
    int ascent = 0;   ///< Rows above the baseline.
    int descent = 0;  ///< Rows below it.
};

/// A proportional bitmap font at one size, in pixels.
class Font {
public:
    /// Scales the sheet to `cap_height`. Throws std::runtime_error if it does not hold a glyph a character.
    Font(const Image& sheet, const FontSheetLayout& layout, int cap_height);

    [[nodiscard]] int cap_height() const { return cap_height_; }
    [[nodiscard]] int width(std::string_view text) const;

    /// The longest start of `text`, in whole characters, that is at most `max_width` wide.
    [[nodiscard]] std::string_view fitting(std::string_view text, int max_width) const;

    /// Draws `text` from `x`, standing on the top edge of row `baseline`. `colours` are equal bands from the
    /// top of a capital down to the baseline; one colour gives plain text.
    void draw(const Canvas& canvas, std::string_view text, int x, int baseline, std::span<const Rgb> colours,
              float opacity = 1) const;

private:
    /// The blank columns beside a glyph in each of a few bands of its height, for kerning.
    using Margins = std::array<std::uint8_t, 5>;

    struct Glyph {
        char32_t character = 0;
        Framebuffer mask;  ///< Without blank rows above and below.
        int top = 0;       ///< The mask's first row, from the baseline.
        Margins left{}, right{};
    };

    [[nodiscard]] Glyph make_glyph(char32_t character, ConstSurface mask, int ascent) const;
    [[nodiscard]] const Glyph& glyph(char32_t character) const;
    [[nodiscard]] int gap(const Glyph& before, const Glyph& after) const;

    /// Calls `visit(glyph, x, rest of the text)` for each character until it returns false.
    template <typename Visit>
    void lay_out(std::string_view text, Visit visit) const;

    int cap_height_;
    std::vector<Glyph> glyphs_;
};

}  // namespace rotofoot::gfx
