#include "game/screens/lab/bench.hpp"

#include "engine/gfx/blit.hpp"
#include "engine/gfx/shapes.hpp"

namespace rotofoot::screens::lab {

ui::Box Bench::columns(float left, float right) const {
    constexpr float gap = 6;
    const float span = stage.width + gap;
    return {stage.x + span * left, stage.y, span * (right - left) - gap, stage.height};
}

ui::Box Bench::captioned(ui::Box box, std::string_view caption) const {
    const float foot = painter.cap_height(ui::TextSize::small) + 10;
    const ui::Box label{box.x, box.bottom() - foot, box.width, foot};
    painter.fill(box, ui::Colour::panel_light);
    painter.text_in(caption, label.inset(2, 0), {.size = ui::TextSize::small, .align = ui::Align::centre});
    const float line = painter.units(std::max(1, painter.pixels(1)));
    return {box.x + line, box.y + line, box.width - 2 * line, box.height - foot - line};
}

glm::vec2 Bench::within(ui::Box box, glm::vec2 point) const {
    const gfx::Rect area = painter.pixels(box);
    return point * painter.scale() - glm::vec2(area.x, area.y);
}

gfx::Canvas Bench::scratch(gfx::Size size) const {
    return {specimens.scratch.surface().view({0, 0, size.width, size.height}), specimens.colours,
            painter.canvas().quality};
}

void Bench::draw_hand() const {
    const float scale = painter.scale();
    gfx::draw_ring(painter.canvas(), knobs.hand * scale, 5 * scale, 4 * scale, {rgb(ui::Colour::ink)});
    gfx::draw_ring(painter.canvas(), knobs.hand * scale, 5 * scale, 2 * scale, {rgb(ui::Colour::gold)});
}

glm::vec2 middle_of(const gfx::Canvas& canvas) {
    return glm::vec2(canvas.surface.width, canvas.surface.height) / 2.0F;
}

void draw_lawn(const gfx::Canvas& canvas) {
    const auto [width, height] = canvas.surface.size();
    const int stripe = std::max(1, height / 5);
    const int lightest = lawn_ramp.first + lawn_ramp.count - 1;
    for (int x = 0; x < width; x += stripe) {
        gfx::fill(canvas.surface, {x, 0, stripe, height},
                  static_cast<std::uint8_t>(lightest - x / stripe % 2 * 2));
    }
    const int chalk = std::max(1, height / 100);
    gfx::fill(canvas.surface, {(width - chalk) / 2, 0, chalk, height}, index(ui::Colour::mist));
    gfx::draw_ring(canvas, middle_of(canvas), static_cast<float>(height) * 0.36F, static_cast<float>(chalk),
                   {rgb(ui::Colour::mist)});
}

}  // namespace rotofoot::screens::lab
