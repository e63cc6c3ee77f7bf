#include "engine/gfx/blit.hpp"

#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

/// A random bitmap and mask, somewhere on or off the trial's canvas and maybe larger than it.
struct Placed {
    Framebuffer source;
    Framebuffer mask;
    Rect area;

    Placed(Dice& dice, Size target)
        : source(dice.indices({dice.whole(1, 200), dice.whole(1, 50)})),
          mask(dice.mask(source.size())),
          area{dice.whole(-source.width() - 2, target.width + 2) / dice.whole(1, 4),
               dice.whole(-source.height() - 2, target.height + 2) / 2, source.width(), source.height()} {}

    [[nodiscard]] int index(int x, int y) const { return source.at(x - area.x, y - area.y); }
    [[nodiscard]] int coverage(int x, int y) const {
        return area.contains(x, y) ? mask.at(x - area.x, y - area.y) : 0;
    }
};

reference::Colour entry_colour(int index) {
    return reference::opaque(many_colours().palette()[index]);
}

}  // namespace

TEST_CASE("Copies are clipped at every edge") {
    enum class Kind { filled, plain, remapped, keyed, masked };
    const Kind kind = GENERATE(Kind::filled, Kind::plain, Kind::remapped, Kind::keyed, Kind::masked);
    Remap inverted = identity_remap();
    std::ranges::reverse(inverted);
    for_each_trial(8, [&](Dice& dice, Trial& trial) {
        const Placed placed(dice, trial.size());
        const Surface target = trial.canvas().surface;
        const auto [left, top, width, height] = placed.area;
        switch (kind) {
            case Kind::filled: fill(target, placed.area, 9); break;
            case Kind::plain: blit(target, placed.source, left, top); break;
            case Kind::remapped: blit_remapped(target, placed.source, left, top, inverted); break;
            case Kind::keyed: blit_keyed(target, placed.source, left, top, 200); break;
            case Kind::masked: blit_masked(target, placed.source, placed.mask, left, top); break;
        }
        trial.require_indices([&](int x, int y, int old) {
            if (!placed.area.contains(x, y)) return old;
            const int index = placed.index(x, y);
            if (kind == Kind::filled) return 9;
            if (kind == Kind::remapped) return 255 - index;
            const bool hidden = (kind == Kind::keyed && index == 200) ||
                                (kind == Kind::masked && placed.coverage(x, y) < 128);
            return hidden ? old : index;
        });
    });
}

TEST_CASE("Magnifying repeats each pixel") {
    for_each_trial(10, [](Dice& dice, Trial& trial) {
        const Framebuffer source = dice.indices(dice.size(30));
        const int factor = dice.whole(1, 5);
        const Rect area{dice.whole(-20, 20), dice.whole(-20, 9), source.width() * factor,
                        source.height() * factor};
        blit_magnified(trial.canvas().surface, source, area.x, area.y, factor);
        trial.require_indices([&](int x, int y, int old) {
            return area.contains(x, y) ? source.at((x - area.x) / factor, (y - area.y) / factor) : old;
        });
    });
}

TEST_CASE("A grey mask mixes a bitmap or one colour with the background") {
    const bool one_colour = GENERATE(false, true);
    for_each_trial(12, [&](Dice& dice, Trial& trial) {
        const Placed placed(dice, trial.size());
        const float opacity = dice.opacity();
        const Rgb ink = dice.colour();
        if (one_colour) {
            draw_mask(trial.canvas(), placed.mask, placed.area.x, placed.area.y, ink, opacity);
        } else {
            blit_blended(trial.canvas(), placed.source, placed.mask, placed.area.x, placed.area.y, opacity);
        }
        trial.require([&](int x, int y, reference::Colour) {
            const double share = placed.coverage(x, y) / 255.0 * opacity;
            if (share == 0) return reference::Colour{};
            return (one_colour ? reference::opaque(ink) : entry_colour(placed.index(x, y))) * share;
        });
    });
}

TEST_CASE("A cross-fade mixes two pictures, in place and across palettes") {
    const bool own_palette = GENERATE(false, true);
    for_each_trial(5, [&](Dice& dice, Trial& trial) {
        const Canvas canvas = trial.canvas();
        const Framebuffer to = dice.indices(trial.size());
        const Palette& to_palette = (own_palette ? greys() : many_colours()).palette();
        const float amount = dice.real(0.05F, 0.95F);
        if (own_palette) {
            cross_fade(canvas, canvas.surface, canvas.colours.palette(), to, to_palette, amount);
        } else {
            cross_fade(canvas, canvas.surface, to, amount);
        }
        trial.require([&](int x, int y, reference::Colour) {
            return reference::opaque(to_palette[to.at(x, y)]) * amount;
        });
    });
}

TEST_CASE("A cross-fade starts and ends on the very indices of its pictures") {
    Dice dice(5);
    const Framebuffer from = dice.indices({70, 9});
    const Framebuffer to = dice.indices({70, 9});
    Framebuffer frame({70, 9});
    cross_fade({frame, many_colours()}, from, to, 0);
    CHECK(frame == from);
    cross_fade({frame, many_colours()}, from, to, 1);
    CHECK(frame == to);
}

}  // namespace rotofoot::gfx
