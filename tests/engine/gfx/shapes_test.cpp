#include "engine/gfx/shapes.hpp"

#include <limits>
#include <numbers>

#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

constexpr Paint white_paint{{255, 255, 255}};

/// Requires paint wherever `distance(x, y)` of a pixel's centre lies between `inner` and `outer`.
template <typename Distance>
void require_band(Trial& trial, Paint paint, double inner, double outer, const Distance& distance) {
    const bool hard = trial.canvas().quality == Quality::nearest;
    const auto share = [&](double depth) { return std::clamp(depth * (hard ? 1e9 : 1) + 0.5, 0.0, 1.0); };
    trial.require([&](int x, int y, reference::Colour) -> std::optional<reference::Colour> {
        const double away = distance(x + 0.5, y + 0.5);
        if (hard && std::min(std::abs(away - inner), std::abs(away - outer)) < 0.003) return {};
        return reference::opaque(paint.colour) *
               (paint.opacity * (share(outer - away) - share(inner - away)));
    });
}

}  // namespace

TEST_CASE("Discs and rings match the reference") {
    for_each_trial(15, [](Dice& dice, Trial& trial) {
        const glm::vec2 centre = dice.place(trial.size());
        const Paint paint{dice.colour(), dice.opacity()};
        const float radius = std::max(0.0F, dice.real(-20, 60));
        const float half = dice.real(0.1F, 9);
        if (radius == 0) {
            draw_disc(trial.canvas(), centre, half, paint);
        } else {
            draw_ring(trial.canvas(), centre, radius, 2 * half, paint);
        }
        require_band(trial, paint, radius - half, radius + half,
                     [&](double x, double y) { return std::hypot(x - centre.x, y - centre.y); });
    });
}

TEST_CASE("Lines match the reference") {
    for_each_trial(10, [](Dice& dice, Trial& trial) {
        const glm::vec2 from = dice.place(trial.size());
        const glm::vec2 along = dice.place(trial.size()) - from;
        const Paint paint{dice.colour(), dice.opacity()};
        const float half = dice.real(0.1F, 3);
        draw_line(trial.canvas(), from, from + along, 2 * half, paint);
        require_band(trial, paint, -half, half, [&](double x, double y) {
            const double share =
                ((x - from.x) * along.x + (y - from.y) * along.y) / (along.x * along.x + along.y * along.y);
            const double held = std::clamp(share, 0.0, 1.0);
            return std::hypot(x - from.x - held * along.x, y - from.y - held * along.y);
        });
    });
}

TEST_CASE("Rectangles match the reference, square or rounded") {
    for_each_trial(15, [](Dice& dice, Trial& trial) {
        const Rect area{dice.whole(-20, 30), dice.whole(-9, 9), dice.whole(1, 130), dice.whole(1, 30)};
        const Paint paint{dice.colour(), dice.opacity()};
        const float asked = dice.whole(0, 2) == 0 ? 0 : dice.real(1, 12);
        draw_rect(trial.canvas(), area, paint, asked);
        const double radius = std::clamp<double>(asked, 0.5, std::min(area.width, area.height) / 2.0);
        require_band(trial, paint, -9, radius, [&](double x, double y) {
            return std::hypot(x - std::clamp(x, area.x + radius, area.right() - radius),
                              y - std::clamp(y, area.y + radius, area.bottom() - radius));
        });
    });
}

TEST_CASE("An arc covers its share of the ring, clockwise from its start") {
    const Quality quality = GENERATE(Quality::nearest, Quality::filtered);
    const float sweep = GENERATE(0.3F, 1.5F, -2.0F, 3.2F, 6.1F);
    Framebuffer frame({60, 60});
    draw_arc({frame, greys(), quality}, {30.2F, 30.1F}, 22, 6, 1, sweep, white_paint);
    const Brightness lit = brightness_of(frame);
    CHECK(lit.total == Approx(22 * 6 * std::abs(sweep)).margin(5));
    const double middle = std::atan2(lit.centre.y - 30.1, lit.centre.x - 30.2);
    CHECK(std::remainder(middle - 1 - sweep / 2, 2 * std::numbers::pi) ==
          Approx(0).margin(sweep > 6 ? 0.3 : 0.03));
}

TEST_CASE("A shape with no size or an impossible one draws nothing") {
    Framebuffer frame({16, 16});
    const Canvas canvas{frame, greys(), GENERATE(Quality::nearest, Quality::filtered)};
    for (const float size : {0.0F, -3.0F, 1e20F, std::numeric_limits<float>::quiet_NaN()}) {
        draw_disc(canvas, {8.5F, 8.5F}, size, white_paint);
        draw_ring(canvas, {8.5F, 8.5F}, 4, size, white_paint);
        draw_line(canvas, {0, 8.5F}, {16, 8.5F}, size, white_paint);
    }
    draw_arc(canvas, {8.5F, 8.5F}, 4, 2, 0, 0, white_paint);
    draw_rect(canvas, {4, 4, -2, 5}, white_paint, 2);
    CHECK(frame == Framebuffer({16, 16}));
}

}  // namespace rotofoot::gfx
