#include "engine/gfx/font.hpp"

#include <bit>
#include <stdexcept>
#include <string>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"

namespace rotofoot::gfx {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Where each glyph stands on the sheet, read off the rulers.
std::vector<Rect> find_glyphs(const Image& sheet, int height) {
    std::vector<Rect> areas;
    for (int ruler = 0; ruler + height < sheet.height; ruler += height + 1) {
        for (int x = 0; x < sheet.width; ++x) {
            if (sheet.at(x, ruler).a < 128) continue;
            if (x == 0 || sheet.at(x - 1, ruler).a < 128) areas.push_back({x, ruler + 1, 0, height});
            ++areas.back().width;
        }
    }
    return areas;
}

/// Mixes neighbours, then steepens the ramp by the zoom, so that edges stay one pixel wide.
Framebuffer enlarge_coverage(const Image& glyph, Size size) {
    const auto alpha = [&](int x, int y) {
        return static_cast<float>(
            glyph.at(std::clamp(x, 0, glyph.width - 1), std::clamp(y, 0, glyph.height - 1)).a);
    };
    const float step_x = static_cast<float>(glyph.width) / static_cast<float>(size.width);
    const float step_y = static_cast<float>(glyph.height) / static_cast<float>(size.height);
    Framebuffer mask(size);
    for (int y = 0; y < size.height; ++y) {
        const float v = (static_cast<float>(y) + 0.5F) * step_y + 0.5F;
        const int row = static_cast<int>(v);
        const float down = v - static_cast<float>(row);
        const auto column_alpha = [&](int x) {
            return alpha(x, row - 1) * (1 - down) + alpha(x, row) * down;
        };
        for (int x = 0; x < size.width; ++x) {
            const float u = (static_cast<float>(x) + 0.5F) * step_x + 0.5F;
            const int column = static_cast<int>(u);
            const float across = u - static_cast<float>(column);
            const float mixed = column_alpha(column - 1) * (1 - across) + column_alpha(column) * across;
            mask.at(x, y) =
                static_cast<std::uint8_t>(std::clamp((mixed - 127.5F) / step_y + 128, 0.0F, 255.0F));
        }
    }
    return mask;
}

Framebuffer scale_coverage(const Image& glyph, Size size) {
    if (size.height > glyph.height) return enlarge_coverage(glyph, size);
    return to_mask(size.height == glyph.height ? glyph : resize(glyph, size));
}

bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const int trailing = std::countl_one(lead) - 1;
    if (trailing < 1 || trailing > 3) return replacement_character;
    char32_t character = lead & (0x3F >> trailing);
    for (int count = 0; count < trailing; ++count) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement_character;
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    return character;
}

Font::Font(const Image& sheet, const FontSheetLayout& layout, int cap_height) : cap_height_(cap_height) {
    const std::vector<Rect> areas = find_glyphs(sheet, layout.ascent + layout.descent);
    if (areas.size() != layout.characters.size()) {
        throw std::runtime_error("its rulers mark " + std::to_string(areas.size()) + " glyphs, not " +
                                 std::to_string(layout.characters.size()));
    }
    const auto scaled = [&](int length) {
        return (length * cap_height + layout.cap_height / 2) / layout.cap_height;
    };
    glyphs_.reserve(areas.size());
    for (const Rect area : areas) {
        const Size size{std::max(1, scaled(area.width)), scaled(layout.ascent) + scaled(layout.descent)};
        glyphs_.push_back(make_glyph(layout.characters[glyphs_.size()],
                                     scale_coverage(crop(sheet, area), size), scaled(layout.ascent)));
    }
}

Font::Glyph Font::make_glyph(char32_t character, ConstSurface mask, int ascent) const {
    Glyph made{.character = character};
    const int band_count = static_cast<int>(made.left.size());
    made.left.fill(255);
    made.right.fill(255);
    int top = mask.height;
    int bottom = 0;
    for (int y = 0; y < mask.height; ++y) {
        int left = 0;
        int right = 0;
        while (left < mask.width && mask.at(left, y) == 0) ++left;
        if (left == mask.width) continue;
        while (mask.at(mask.width - 1 - right, y) == 0) ++right;
        top = std::min(top, y);
        bottom = y + 1;
        // A row counts for its neighbours too, so that kerned letters do not touch at a corner.
        for (const int near : {y - 1, y, y + 1}) {
            const int band =
                std::clamp((near - ascent + cap_height_) * band_count / cap_height_, 0, band_count - 1);
            made.left[band] = static_cast<std::uint8_t>(std::min<int>(made.left[band], left));
            made.right[band] = static_cast<std::uint8_t>(std::min<int>(made.right[band], right));
        }
    }
    made.mask = Framebuffer({mask.width, std::max(0, bottom - top)});
    made.top = top - ascent;
    blit(made.mask, mask, 0, -top);
    return made;
}

const Font::Glyph& Font::glyph(char32_t character) const {
    const char32_t place = character - glyphs_.front().character;
    if (place < glyphs_.size() && glyphs_[place].character == character) return glyphs_[place];
    const auto found = std::ranges::lower_bound(glyphs_, character, {}, &Glyph::character);
    return found != glyphs_.end() && found->character == character ? *found : glyphs_.back();
}

int Font::gap(const Glyph& before, const Glyph& after) const {
    const int spacing = std::max(1, (cap_height_ + 3) / 8);
    // Digits keep their columns, so that a running clock stands still.
    if (is_digit(before.character) || is_digit(after.character)) return spacing;
    if (before.mask.height() == 0 || after.mask.height() == 0) return spacing;
    int slack = cap_height_;
    for (std::size_t band = 0; band < before.right.size(); ++band) {
        slack = std::min(slack, before.right[band] + after.left[band]);
    }
    return spacing - std::min(slack * 2 / 3, cap_height_ / 7);
}

template <typename Visit>
void Font::lay_out(std::string_view text, Visit visit) const {
    int x = 0;
    for (const Glyph* previous = nullptr; !text.empty();) {
        const Glyph& next = glyph(take_character(text));
        if (previous != nullptr) x += previous->mask.width() + gap(*previous, next);
        if (!visit(next, x, text)) return;
        previous = &next;
    }
}

int Font::width(std::string_view text) const {
    int right = 0;
    lay_out(text, [&](const Glyph& next, int x, std::string_view) {
        right = x + next.mask.width();
        return true;
    });
    return right;
}

std::string_view Font::fitting(std::string_view text, int max_width) const {
    std::size_t length = 0;
    lay_out(text, [&](const Glyph& next, int x, std::string_view rest) {
        const bool fits = x + next.mask.width() <= max_width;
        if (fits) length = text.size() - rest.size();
        return fits;
    });
    return text.substr(0, length);
}

void Font::draw(const Canvas& canvas, std::string_view text, int x, int baseline,
                std::span<const Rgb> colours, float opacity) const {
    const int bands = static_cast<int>(colours.size());
    lay_out(text, [&](const Glyph& next, int offset, std::string_view) {
        const ConstSurface mask = next.mask;
        int from = 0;
        for (int band = 1; band <= bands; ++band) {
            const int band_end = band * cap_height_ / bands - cap_height_ - next.top;
            const int to = band == bands ? mask.height : std::clamp(band_end, 0, mask.height);
            if (to == from) continue;
            draw_mask(canvas, mask.view({0, from, mask.width, to - from}), x + offset,
                      baseline + next.top + from, colours[band - 1], opacity);
            from = to;
        }
        return x + offset < canvas.surface.width;
    });
}

}  // namespace rotofoot::gfx
