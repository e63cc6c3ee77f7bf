#pragma once

#include <cstdio>

#include "game/screens/lab/knobs.hpp"
#include "game/screens/lab/meter.hpp"
#include "game/screens/lab/specimens.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens::lab {

/// What a page draws with.
struct Bench {
    const ui::Painter& painter;
    ui::Box stage;
    Specimens& specimens;
    const Knobs& knobs;
    Meter& meter;
    gfx::Palette& shown;

    /// The columns of the stage from `left` to `right`, as shares of its width.
    [[nodiscard]] ui::Box columns(float left, float right) const;

    /// Frames `box`, writes `caption` along its foot, and returns what is left above to draw in.
    [[nodiscard]] ui::Box captioned(ui::Box box, std::string_view caption) const;

    [[nodiscard]] gfx::Canvas canvas(ui::Box box) const { return painter.canvas().view(painter.pixels(box)); }

    /// A point in units, in the pixels of `canvas(box)`.
    [[nodiscard]] glm::vec2 within(ui::Box box, glm::vec2 point) const;

    /// A canvas to draw on and then magnify.
    [[nodiscard]] gfx::Canvas scratch(gfx::Size size) const;

    /// Marks where the hand is, for those who move it with keys or a stick.
    void draw_hand() const;
};

glm::vec2 middle_of(const gfx::Canvas& canvas);

/// Mown stripes and a chalk circle, in proportion to the canvas's height.
void draw_lawn(const gfx::Canvas& canvas);

/// A short line of figures, formatted without allocating.
class Label {
public:
    template <typename... Figures>
    explicit Label(const char* format, Figures... figures) {
        std::snprintf(text_.data(), text_.size(), format, figures...);
    }
    operator std::string_view() const { return text_.data(); }

private:
    std::array<char, 96> text_{};
};

}  // namespace rotofoot::screens::lab
