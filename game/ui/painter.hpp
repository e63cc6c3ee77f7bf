#pragma once

#include <string_view>

#include "engine/gfx/canvas.hpp"
#include "game/ui/colours.hpp"
#include "game/ui/fonts.hpp"
#include "game/ui/layout.hpp"

namespace rotofoot::ui {

enum class Align : std::uint8_t { left, centre, right };

/// What sets text off from a busy background. An outline costs nine times plain text, a shadow twice.
enum class Edge : std::uint8_t { none, shadow, outline };

struct TextStyle {
    TextSize size = TextSize::body;
    Colour colour = Colour::white;
    Align align = Align::left;
    Edge edge = Edge::none;
    float opacity = 1;
    float max_width = 10000;  ///< Wider text steps down in size, and at the smallest ends in an ellipsis.
    bool gilded = false;      ///< Polished gold instead of `colour`, for titles and banners.
};

struct PanelStyle {
    Colour colour = Colour::ink;
    float opacity = 0.85F;
    float radius = 4;
};

/// Draws the interface, in units. Cheap to make and copy, and never allocates. Text is UTF-8.
class Painter {
public:
    /// The scale is that of the screen `fonts` were loaded for, so `canvas` may be a part of it.
    Painter(const gfx::Canvas& canvas, const Fonts& fonts);

    /// The same painter with everything `opacity` times as opaque, to fade a whole card.
    [[nodiscard]] Painter faded(float opacity) const;

    [[nodiscard]] const gfx::Canvas& canvas() const { return canvas_; }
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] const Fonts& fonts() const { return *fonts_; }

    /// The whole canvas, in units.
    [[nodiscard]] Box screen() const;
    [[nodiscard]] gfx::Rect pixels(Box box) const;
    [[nodiscard]] int pixels(float length) const;
    [[nodiscard]] float units(int length) const { return static_cast<float>(length) / scale_; }

    [[nodiscard]] float cap_height(TextSize size) const;
    [[nodiscard]] float line_height(TextSize size) const;
    [[nodiscard]] float text_width(std::string_view text, TextSize size = TextSize::body) const;

    /// One line, with the MIDDLE of its capitals at `at.y` and aligned on `at.x`. Returns its width.
    float text(std::string_view text, glm::vec2 at, const TextStyle& style = {}) const;

    /// One line, aligned across `box`, centred down it and never wider than it. Returns its width.
    float text_in(std::string_view text, Box box, TextStyle style = {}) const;

    /// Wraps at spaces and '\n', from the top of `box`. Too long a text steps down in size, and at the
    /// smallest ends in an ellipsis. Returns the height used.
    float paragraph(std::string_view text, Box box, TextStyle style = {}) const;
    [[nodiscard]] float paragraph_height(std::string_view text, float width,
                                         TextSize size = TextSize::body) const;

    void panel(Box box, const PanelStyle& style = {}) const;

    /// A plain rectangle of any colour, at least a pixel each way: a rule, a kit's swatch.
    void fill(Box box, gfx::Rgb colour, float opacity = 1) const;
    void fill(Box box, Colour colour, float opacity = 1) const { fill(box, rgb(colour), opacity); }

    /// A line one unit thick just inside `box`.
    void frame(Box box, Colour colour, float opacity = 1) const;

    /// A meter filled from the left by `share`, from 0 to 1.
    void bar(Box box, float share, Colour colour = Colour::gold, Colour track = Colour::panel_light) const;

    /// A key with `name` on it, placed like text. It is 14 units tall, 22 at 320 x 200. Returns its width.
    float key_cap(std::string_view name, glm::vec2 at, Align align = Align::left) const;
    [[nodiscard]] float key_cap_width(std::string_view name) const;

    /// A key cap followed by what it does, in small text. Returns the width of both.
    float hint(std::string_view key, std::string_view action, glm::vec2 at, Align align = Align::left) const;
    [[nodiscard]] float hint_width(std::string_view key, std::string_view action) const;

private:
    [[nodiscard]] int whole_pixels_in(float length) const {
        return static_cast<int>(length * scale_ + 0.01F);
    }
    [[nodiscard]] int baseline(float middle, int cap_height) const;

    gfx::Canvas canvas_;
    const Fonts* fonts_;
    float scale_;
    float opacity_ = 1;
};

}  // namespace rotofoot::ui
