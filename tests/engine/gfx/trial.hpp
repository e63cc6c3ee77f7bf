#pragma once

#include <functional>
#include <optional>
#include <random>

#include "engine/gfx/canvas.hpp"
#include "tests/engine/gfx/reference.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::gfx {

/// Seeded random inputs that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int whole(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    float real(float low, float high) {
        return low + (high - low) * static_cast<float>(whole(0, 1 << 20)) / (1 << 20);
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(engine_()); }
    Rgb colour() { return {byte(), byte(), byte()}; }
    Size size(int most) { return {whole(1, most), whole(1, most)}; }
    float opacity() { return std::min(real(0, 3), 1.0F); }

    /// A third clear, a third solid and a third in between.
    std::uint8_t coverage() { return static_cast<std::uint8_t>(std::clamp(whole(-255, 510), 0, 255)); }

    /// On a target of `size` or a little way off it.
    glm::vec2 place(Size size);
    Pose pose(Size target);
    Framebuffer indices(Size size);
    Framebuffer mask(Size size);
    Image opaque_image(Size size);

    /// With ragged transparent margins, which sprites trim away.
    Image sprite_image(Size size);

private:
    std::mt19937 engine_;
};

/// 256 random colours.
const ColourTable& many_colours();

/// Index i is the grey of level i, to six bits.
const ColourTable& greys();

/// A random canvas in the middle of a larger buffer, and a copy of it from before drawing.
class Trial {
public:
    /// What a pixel should become, given what it was, or nothing if it is too close to call.
    using Expect = std::function<std::optional<reference::Colour>(int x, int y, reference::Colour under)>;

    Trial(Dice& dice, Quality quality);

    [[nodiscard]] Canvas canvas() { return {after_.surface().view(area_), many_colours(), quality_}; }
    [[nodiscard]] Size size() const { return {area_.width, area_.height}; }
    [[nodiscard]] ConstSurface before() const { return before_.surface().view(area_); }
    [[nodiscard]] const Framebuffer& result() const { return after_; }

    /// Requires that each pixel has the nearest index to `expect` blended over it, give or take three levels
    /// of rounding, and that a pixel left uncovered or outside the canvas keeps its index.
    void require(const Expect& expect) const;

    /// Requires exactly the indices that `expect(x, y, old index)` gives.
    void require_indices(const std::function<int(int, int, int)>& expect) const;

private:
    Rect area_;
    Quality quality_;
    Framebuffer before_;
    Framebuffer after_;
};

/// Runs `test(dice, trial)` on `count` random canvases in each quality.
void for_each_trial(int count, const std::function<void(Dice&, Trial&)>& test);

/// reference::sample, or nothing where fixed point may fairly take the neighbouring texel.
std::optional<reference::Colour> clear_sample(const Image& image, reference::Point point, Quality quality,
                                              reference::Edge edge = reference::Edge::transparent);

/// The total of a picture in `greys()`, in white pixels, and its centre of mass.
struct Brightness {
    double total = 0;
    reference::Point centre;
};

Brightness brightness_of(ConstSurface picture);

}  // namespace rotofoot::gfx
