#include <array>

#include "assets/source/lettering/faces.hpp"
#include "game/ui/font_sheets.hpp"

namespace rotofoot::lettering {
namespace {

struct Accent {
    char32_t mark;
    std::u32string_view accented;
    std::u32string_view plain;
};

constexpr char32_t cedilla = U'¸';
constexpr std::array<Accent, 8> accents{{
    {U'`', U"ÀÈÌÒÙàèìòù", U"AEIOUaeıou"},
    {U'´', U"ÁÉÍÓÚÝĆáéíóúýć", U"AEIOUYCaeıouyc"},
    {U'ˆ', U"ÂÊÎÔÛâêîôû", U"AEIOUaeıou"},
    {U'˜', U"ÃÑÕãñõ", U"ANOano"},
    {U'¨', U"ÄËÏÖÜŸäëïöüÿ", U"AEIOUYaeıouy"},
    {U'˚', U"Åå", U"Aa"},
    {U'ˇ', U"ČŠŽčšž", U"CSZcsz"},
    {cedilla, U"Çç", U"Cc"},
}};

bool has_ink(gfx::ConstSurface mask, int y) {
    return std::any_of(mask.row(y), mask.row(y) + mask.width, [](int coverage) { return coverage > 0; });
}

/// The first row with ink, and the one after the last.
std::pair<int, int> ink_rows(gfx::ConstSurface mask) {
    int top = 0;
    int bottom = mask.height;
    while (!has_ink(mask, top)) ++top;
    while (!has_ink(mask, bottom - 1)) --bottom;
    return {top, bottom};
}

void stamp_centred(gfx::Surface target, gfx::ConstSurface mask, int drop) {
    const int left = (target.width - mask.width + 1) / 2;
    for (int y = std::max(0, -drop); y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            std::uint8_t& coverage = target.at(left + x, y + drop);
            coverage = std::max(coverage, mask.at(x, y));
        }
    }
}

gfx::Framebuffer compose(const Face& face, char32_t character, int cap_height) {
    for (const Accent& accent : accents) {
        const std::size_t at = accent.accented.find(character);
        if (at == std::u32string_view::npos) continue;
        const gfx::Framebuffer letter = face(accent.plain[at]);
        const gfx::Framebuffer mark = face(accent.mark);
        const auto [mark_top, mark_bottom] = ink_rows(mark);
        const int above = std::max(ink_rows(letter).first - (cap_height + 5) / 10 - mark_bottom, -mark_top);
        gfx::Framebuffer both({std::max(letter.width(), mark.width()), letter.height()});
        stamp_centred(both, letter, 0);
        stamp_centred(both, mark, accent.mark == cedilla ? 0 : std::min(above, 0));
        return both;
    }
    return face(character == U'\u00A0' ? U' ' : character);
}

}  // namespace

gfx::Image paint_font_sheet(int cap_height) {
    const gfx::FontSheetLayout layout = ui::font_sheet_layout(cap_height);
    const Face face = [&](char32_t character) {
        return cap_height == 7 ? pixel_glyph(character) : stroke_glyph(character, cap_height);
    };
    const int row_height = 1 + layout.ascent + layout.descent;
    gfx::Image sheet{.width = cap_height * 20};
    int left = sheet.width;
    for (const char32_t character : layout.characters) {
        const gfx::Framebuffer mask = compose(face, character, cap_height);
        if (left + mask.width() > sheet.width) {
            left = 0;
            sheet.height += row_height;
            sheet.pixels.resize(static_cast<std::size_t>(sheet.width) * sheet.height, {255, 255, 255, 0});
        }
        const int ruler = sheet.height - row_height;
        for (int x = 0; x < mask.width(); ++x) {
            sheet.at(left + x, ruler) = {255, 0, 255, 255};
            for (int y = 0; y < mask.height(); ++y) sheet.at(left + x, ruler + 1 + y).a = mask.at(x, y);
        }
        left += mask.width() + 1;
    }
    return sheet;
}

}  // namespace rotofoot::lettering
