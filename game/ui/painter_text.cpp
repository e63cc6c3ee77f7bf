#include <cmath>

#include "game/ui/painter.hpp"

namespace rotofoot::ui {
namespace {

constexpr std::string_view ellipsis = "…";

constexpr std::array<gfx::Rgb, 10> gilding{
    rgb(Colour::white), rgb(Colour::cream), rgb(Colour::cream), rgb(Colour::gold), rgb(Colour::gold),
    rgb(Colour::amber), rgb(Colour::amber), rgb(Colour::gold),  rgb(Colour::gold), rgb(Colour::cream)};

TextSize one_size_down(TextSize size) {
    return static_cast<TextSize>(static_cast<int>(size) - 1);
}

std::string_view without_trailing_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Takes one line off `text`, breaking inside a word only if it is wider than a line.
std::string_view take_line(std::string_view& text, const gfx::Font& font, int width) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    std::size_t length = font.fitting(whole, width).size();
    if (length == whole.size()) {
        text.remove_prefix(std::min(length + 1, text.size()));
        return whole;
    }
    if (const std::size_t space = whole.rfind(' ', length); space != std::string_view::npos) length = space;
    text.remove_prefix(length);
    if (length == 0) gfx::take_character(text);
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return without_trailing_spaces(whole.substr(0, length));
}

void draw_run(const gfx::Canvas& canvas, const gfx::Font& font, std::string_view text, glm::ivec2 start,
              const TextStyle& style) {
    const int edge = std::max(1, font.cap_height() / 13);
    const auto draw_edge = [&](int right, int down, float opacity) {
        const gfx::Rgb ink = rgb(Colour::ink);
        font.draw(canvas, text, start.x + right * edge, start.y + down * edge, {&ink, 1}, opacity);
    };
    if (style.edge == Edge::shadow) draw_edge(1, 1, style.opacity);
    if (style.edge == Edge::outline) {
        // The copies overlap, so they must fade faster than the letters do.
        const float opacity = style.opacity * style.opacity * style.opacity;
        for (int around = 0; around < 9; ++around) {
            if (around != 4) draw_edge(around % 3 - 1, around / 3 - 1, opacity);
        }
    }
    const gfx::Rgb plain = rgb(style.colour);
    font.draw(canvas, text, start.x, start.y, style.gilded ? gilding : std::span<const gfx::Rgb>(&plain, 1),
              style.opacity);
}

}  // namespace

float Painter::cap_height(TextSize size) const {
    return units((*fonts_)[size].cap_height());
}

float Painter::line_height(TextSize size) const {
    const int capital = (*fonts_)[size].cap_height();
    return units(scale_ < 1 ? capital * 3 / 2 : (capital * 8 + 2) / 5);
}

float Painter::text_width(std::string_view text, TextSize size) const {
    return units((*fonts_)[size].width(text));
}

int Painter::baseline(float middle, int cap_height) const {
    return pixels(middle + units(cap_height) / 2);
}

float Painter::text(std::string_view text, glm::vec2 at, const TextStyle& style) const {
    const int room = whole_pixels_in(style.max_width);
    TextStyle drawn = style;
    drawn.opacity *= opacity_;
    int width = (*fonts_)[drawn.size].width(text);
    while (width > room && drawn.size != TextSize::small) {
        drawn.size = one_size_down(drawn.size);
        width = (*fonts_)[drawn.size].width(text);
    }
    const gfx::Font& font = (*fonts_)[drawn.size];
    const bool cut = width > room;
    if (cut) {
        const int tail = font.width(ellipsis) + font.cap_height() / 7;
        if (tail > room) return 0;
        text = without_trailing_spaces(font.fitting(text, room - tail));
        width = font.width(text) + tail;
    }
    const glm::ivec2 start{pixels(at.x - units(width) * static_cast<float>(style.align) / 2),
                           baseline(at.y, font.cap_height())};
    if (drawn.opacity > 0) {
        draw_run(canvas_, font, text, start, drawn);
        if (cut) draw_run(canvas_, font, ellipsis, {start.x + width - font.width(ellipsis), start.y}, drawn);
    }
    return units(width);
}

float Painter::text_in(std::string_view text, Box box, TextStyle style) const {
    style.max_width = std::min(style.max_width, box.width);
    return this->text(text, {box.x + box.width * static_cast<float>(style.align) / 2, box.centre().y}, style);
}

float Painter::paragraph_height(std::string_view text, float width, TextSize size) const {
    float height = 0;
    for (; !text.empty(); height += line_height(size))
        take_line(text, (*fonts_)[size], whole_pixels_in(width));
    return height;
}

float Painter::paragraph(std::string_view text, Box box, TextStyle style) const {
    const float room = box.height + 0.01F;
    while (style.size != TextSize::small && paragraph_height(text, box.width, style.size) > room) {
        style.size = one_size_down(style.size);
    }
    const float step = line_height(style.size);
    float used = 0;
    for (; !text.empty() && used + step <= room; used += step) {
        // The last line takes all that is left, and so ends in an ellipsis if that is too much.
        const bool last = used + 2 * step > room;
        const std::string_view line =
            last ? text.substr(0, text.find('\n'))
                 : take_line(text, (*fonts_)[style.size], whole_pixels_in(box.width));
        text_in(line, {box.x, box.y + used, box.width, step}, style);
    }
    return used;
}

}  // namespace rotofoot::ui
