#include "game/screens/attract/title.hpp"

#include <cmath>

#include "engine/gfx/resize.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/data/settings.hpp"
#include "game/screens/attract/timeline.hpp"
#include "game/screens/backdrop.hpp"
#include "game/ui/colours.hpp"
#include "game/ui/layout.hpp"
#include "game/view/chance.hpp"

namespace rotofoot::screens::attract {
namespace {

constexpr float chasing_zoom = 0.6F;
constexpr float ball_diameter = 220;  // In pixels of the emblem.
constexpr float ball_growth = 0.6F;   // At the top of its highest bounce.
constexpr glm::vec2 shadow_direction{0.88F, 0.48F};

/// A number from -1 to 1 that follows from `seed` and `which` alone.
float whim(std::uint64_t seed, int which) {
    return view::Chance(static_cast<std::uint32_t>(seed * 1000 + which)).between(-1, 1);
}

/// The spare entries go to the emblem as it is dimmed behind the logo.
gfx::Palette title_palette(const gfx::Image& emblem) {
    gfx::Image dimmed = gfx::resize(emblem, {128, 128});
    int turn = 0;
    for (gfx::Rgba& pixel : dimmed.pixels) {
        const float depth = std::min(static_cast<float>(turn++ % 11) * 0.1F, dusk_depth);
        const gfx::Rgb shade = gfx::mix({pixel.r, pixel.g, pixel.b}, {}, depth);
        pixel = {shade.r, shade.g, shade.b, pixel.a};
    }
    return gfx::fit_palette(dimmed, backdrop_palette(), backdrop_spare_range);
}

/// Eases from one whim to the next every `pace` seconds.
float wander(std::uint64_t seed, int channel, float seconds, float pace) {
    const float step = std::floor(seconds / pace);
    const int which = channel + 16 * static_cast<int>(step);
    return std::lerp(whim(seed, which), whim(seed, which + 16), Span{step, step + 1}.eased(seconds / pace));
}

/// Swings between close and far, so that every loop shows both.
gfx::Rotozoom roaming_view(std::uint64_t seed, float seconds) {
    const glm::vec2 stray{wander(seed, 0, seconds, 3.7F), wander(seed, 1, seconds, 4.3F)};
    const float swing = std::cos((seconds - fade_to_title.to) * 0.62F);
    return {stray * 110.0F + gfx::direction_of(whim(seed, 2) * 3) * seconds * 26.0F,
            std::copysign(0.2F, whim(seed, 3)) * seconds + 0.7F * wander(seed, 4, seconds, 4),
            std::exp2(-0.1F + 0.85F * swing + 0.25F * wander(seed, 5, seconds, 3))};
}

/// Where the ball is on the emblem, which is its ground.
glm::vec2 ball_on_emblem(std::uint64_t seed, float seconds) {
    const float since = seconds - darkest;
    const glm::vec2 ahead = gfx::direction_of(whim(seed, 6) * 3);
    const float weave = 110 * std::sin(since * 1.1F + whim(seed, 7) * 3);
    return ahead * since * 210.0F + glm::vec2(-ahead.y, ahead.x) * weave;
}

/// Follows the ball loosely, and then climbs until the emblem is a fine pattern.
gfx::Rotozoom chasing_view(std::uint64_t seed, float seconds) {
    const float since = seconds - darkest;
    const float angle = whim(seed, 8) * 3 + 0.16F * since;

    const glm::vec2 ball_on_screen{150 * std::sin(since * 0.8F - 1.6F), 4 + 22 * std::sin(since * 1.3F)};
    const glm::vec2 back = gfx::direction_of(-angle) / chasing_zoom;
    return {ball_on_emblem(seed, seconds) - back * ball_on_screen.x -
                glm::vec2(-back.y, back.x) * ball_on_screen.y,
            angle, chasing_zoom * std::exp2(-1.8F * climb.eased(seconds))};
}

/// From 0 to 1. Each bounce is lower and shorter than the last, until the ball only rolls.
float ball_height(float seconds) {
    constexpr float rebound = 0.84F;
    float flight = 1.3F;
    float peak = 1;
    float since = seconds - darkest + 0.3F;
    for (; since > flight && peak > 0.002F; peak *= rebound * rebound) {
        since -= flight;
        flight *= rebound;
    }
    return std::max(0.0F, peak * 4 * since / flight * (1 - since / flight));
}

void draw_bouncing_ball(const gfx::Canvas& canvas, Title& title, const gfx::Rotozoom& view,
                        std::uint64_t seed, float seconds) {
    const glm::vec2 spot = ball_on_emblem(seed, seconds);
    const glm::vec2 centre = gfx::project(view, canvas.surface.size(), spot);
    const float height = ball_height(seconds);
    const float diameter = ball_diameter * view.zoom;

    title.shadows.add_disc(centre + shadow_direction * diameter * (0.2F + height), diameter * 0.52F,
                           diameter * (0.1F + 0.25F * height), canvas.quality);
    title.shadows.cast(canvas, gfx::shadow_depth(2.2F));
    const gfx::Roll roll{gfx::rolled({}, spot, ball_diameter).offset, view.angle};
    const gfx::BallPose pose{centre, diameter * (1 + ball_growth * height), roll};
    // A rim of light parts its black panels from the emblem's navy.
    gfx::draw_ring(canvas, centre, pose.diameter / 2, 2.5F * title.scale, {rgb(ui::Colour::silver)});
    gfx::draw_ball(canvas, title.sphere, title.leather, pose);
}

}  // namespace

Title load_title(const data::Assets& assets, gfx::Size screen) {
    const gfx::Image emblem = data::load_picture(assets, "emblem.png");
    Title title{ui::layout_scale(screen), gfx::ColourTable(title_palette(emblem))};
    title.emblem = {emblem, title.colours};
    title.logo = load_logo(assets, title.colours, title.scale);
    title.leather = {data::load_picture(assets, "ball.png"), title.colours};
    title.sphere = gfx::Sphere(ball_diameter * chasing_zoom * (1 + ball_growth) * title.scale);
    title.shadows = gfx::ShadowLayer(screen);
    return title;
}

void draw_title(gfx::Surface frame, gfx::Quality quality, Title& title, std::uint64_t seed, float seconds) {
    const gfx::Canvas canvas{frame, title.colours, quality};
    const bool chasing = seconds >= darkest;
    gfx::Rotozoom view = chasing ? chasing_view(seed, seconds) : roaming_view(seed, seconds);
    view.zoom *= title.scale;

    std::array<float, data::max_resolution.height> row_zooms{};
    const float depth = chasing ? 0 : bend.presence(seconds, 2);
    const int rows = depth > 0 ? frame.height : 0;
    for (int row = 0; row < rows; ++row) {
        const float down = static_cast<float>(row) / title.scale;
        row_zooms[row] = 1 + depth * (0.24F * std::sin(down / 42 + seconds * 1.9F) +
                                      0.05F * std::sin(down / 17 - seconds * 2.6F));
    }
    gfx::rotozoom(canvas, title.emblem, view, std::span(row_zooms).first(rows));
    if (chasing) draw_bouncing_ball(canvas, title, view, seed, seconds);
    draw_logo(canvas, title.logo, title.shadows, seconds);
}

}  // namespace rotofoot::screens::attract
