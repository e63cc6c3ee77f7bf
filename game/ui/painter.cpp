#include "game/ui/painter.hpp"

#include <cmath>

#include "engine/gfx/shapes.hpp"

namespace rotofoot::ui {
namespace {

constexpr float hint_gap = 6;

float aligned_left(float x, float width, Align align) {
    return x - width * static_cast<float>(align) / 2;
}

}  // namespace

Painter::Painter(const gfx::Canvas& canvas, const Fonts& fonts)
    : canvas_(canvas), fonts_(&fonts), scale_(layout_scale(fonts.screen())) {}

Painter Painter::faded(float opacity) const {
    Painter copy = *this;
    copy.opacity_ *= std::clamp(opacity, 0.0F, 1.0F);
    return copy;
}

Box Painter::screen() const {
    return {0, 0, units(canvas_.surface.width), units(canvas_.surface.height)};
}

int Painter::pixels(float length) const {
    return static_cast<int>(std::floor(length * scale_ + 0.5F));
}

gfx::Rect Painter::pixels(Box box) const {
    const int x = pixels(box.x);
    const int y = pixels(box.y);
    return {x, y, pixels(box.right()) - x, pixels(box.bottom()) - y};
}

void Painter::panel(Box box, const PanelStyle& style) const {
    gfx::draw_rect(canvas_, pixels(box), {rgb(style.colour), style.opacity * opacity_},
                   style.radius * scale_);
}

void Painter::fill(Box box, gfx::Rgb colour, float opacity) const {
    if (box.width <= 0 || box.height <= 0) return;
    const gfx::Rect area = pixels(box);
    gfx::draw_rect(canvas_, {area.x, area.y, std::max(1, area.width), std::max(1, area.height)},
                   {colour, opacity * opacity_});
}

void Painter::frame(Box box, Colour colour, float opacity) const {
    const auto [x, y, width, height] = pixels(box);
    const int line = std::max(1, pixels(1));
    for (const gfx::Rect side : {gfx::Rect{x, y, width, line},
                                 {x, y + height - line, width, line},
                                 {x, y + line, line, height - 2 * line},
                                 {x + width - line, y + line, line, height - 2 * line}}) {
        gfx::draw_rect(canvas_, side, {rgb(colour), opacity * opacity_});
    }
}

void Painter::bar(Box box, float share, Colour colour, Colour track) const {
    fill(box, track);
    box.width *= std::clamp(share, 0.0F, 1.0F);
    fill(box, colour);
}

float Painter::key_cap_width(std::string_view name) const {
    const float capital = cap_height(TextSize::small);
    return std::max(text_width(name, TextSize::small), capital - 1) + 8;
}

float Painter::key_cap(std::string_view name, glm::vec2 at, Align align) const {
    // Whole pixels round the name keep it in the middle of the key at every scale.
    const float width = key_cap_width(name);
    const int capital = (*fonts_)[TextSize::small].cap_height();
    const int margin = pixels(3);
    const int lip = std::max(1, pixels(1));
    const Box face{units(pixels(aligned_left(at.x, width, align))),
                   units(baseline(at.y, capital) - capital - margin), width,
                   units(capital + 2 * margin - (margin > 2 ? lip : 0))};
    panel({face.x, face.y, face.width, face.height + units(margin > 2 ? 2 * lip : lip)},
          {Colour::slate, 1, 2.5F});
    panel(face, {Colour::mist, 1, 2.5F});
    text(name, {face.centre().x, at.y},
         {.size = TextSize::small, .colour = Colour::ink, .align = Align::centre});
    return width;
}

float Painter::hint_width(std::string_view key, std::string_view action) const {
    return key_cap_width(key) + hint_gap + text_width(action, TextSize::small);
}

float Painter::hint(std::string_view key, std::string_view action, glm::vec2 at, Align align) const {
    const float width = hint_width(key, action);
    at.x = aligned_left(at.x, width, align);
    at.x += key_cap(key, at) + hint_gap;
    text(action, at, {.size = TextSize::small, .edge = Edge::shadow});
    return width;
}

}  // namespace rotofoot::ui
