#include "game/screens/lab/pages.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace rotofoot::screens::lab {
namespace {

constexpr ui::Box left_panel{0.005F, 0.01F, 0.38F, 0.88F};
constexpr ui::Box right_panel{0.61F, 0.01F, 0.385F, 0.88F};
constexpr ui::Box whole_stage{0.02F, 0.04F, 0.96F, 0.82F};
constexpr ui::Box wide_right_panel{0.24F, 0.06F, 0.73F, 0.78F};

}  // namespace

// Each line of explanation must fit across 320 pixels.
// clang-format off
const std::array<Page, page_count> pages{{
    {"Rotation",
     {"Walking the sprite and plotting each pixel leaves holes.",
      "So walk the screen, and fetch each pixel from the sprite."},
     "Turn", "Zoom", "", left_panel, draw_rotation_page},
    {"Nearest",
     {"The centre of a screen pixel is taken back into the sprite.",
      "It gets the one pixel it lands on: quick, but jagged."},
     "Pick a pixel", "Turn", "", left_panel, draw_nearest_page, 0.17F},
    {"Filtered",
     {"The ideal pixel overlaps four pixels of the sprite.",
      "Each counts by the area overlapped, and so does its mask."},
     "Pick a pixel", "Turn", "", left_panel, draw_filtered_page, 0.17F},
    {"Colour key",
     {"One chosen colour of the sprite is never drawn.",
      "It needs no mask, but a pixel is either all there or gone."},
     "Move", "", "", right_panel, draw_colour_key_page},
    {"One-bit mask",
     {"A separate mask says, pixel by pixel, what is drawn.",
      "The sprite may use every colour, but its edge stays hard."},
     "Move", "", "", right_panel, draw_one_bit_mask_page},
    {"Grey mask",
     {"The mask's value mixes the sprite with the background.",
      "Edges turn smooth, and glass lets the lawn show through."},
     "Move", "Opacity", "", right_panel, draw_grey_mask_page},
    {"Cross-fade",
     {"The grey mask's mix, with one value for the whole picture.",
      "Each mixed colour then finds its nearest palette entry."},
     "Fade", "", "", whole_stage, draw_cross_fade_page},
    {"Hard shadow",
     {"The sprite's silhouette darkens the ground by one amount.",
      "It is drawn apart from the sprite, so it can fall anywhere."},
     "Move the light", "Depth", "", wide_right_panel, draw_hard_shadow_page},
    {"Soft shadow",
     {"The grey mask, attenuated, is subtracted from the ground.",
      "Glass casts less, and shadows that overlap darken once."},
     "Move the light", "Depth", "", wide_right_panel, draw_soft_shadow_page},
    {"Sphere ball",
     {"A table squeezes rows and columns to the circle's chord.",
      "Drawing a ball is one look-up through it for each pixel."},
     "Roll", "Spin", "", whole_stage, draw_sphere_page, 0.22F},
    {"Rolling",
     {"The table stays, and the texture slides under it: one turn",
      "for each circumference travelled, so the ball never slips."},
     "Roll", "Spin", "Bounce", {0.3F, 0.14F, 0.64F, 0.64F}, draw_rolling_page, 0.25F},
    {"Rotozoom",
     {"Step through a wrapping texture by (cos, sin) for each pixel,",
      "and at a right angle to that for each row. Only additions."},
     "Turn", "Zoom", "Variant", {0.01F, 0.02F, 0.74F, 0.86F}, draw_rotozoom_page},
    {"Palette effects",
     {"The pixels stay as they are, and the 256 colours change.",
      "A kit is one ramp of the palette standing in for another."},
     "Point", "Strength", "Effect", whole_stage, draw_palette_page},
}};
// clang-format on

ui::Box reach_on(const Page& page, ui::Box stage) {
    return {stage.x + page.reach.x * stage.width, stage.y + page.reach.y * stage.height,
            page.reach.width * stage.width, page.reach.height * stage.height};
}

void advance(Knobs& knobs, const Page& page, ui::Box stage, float seconds) {
    // Everything on the pages repeats within this time, so it can wrap before a float grows coarse.
    constexpr float period = 200 * std::numbers::pi_v<float>;
    const ui::Box reach = reach_on(page, stage);
    const bool first = knobs.seconds == 0;
    knobs.seconds = std::fmod(knobs.seconds + seconds, period);
    if (!knobs.hand_taken) {
        const float spread = page.roam * (1 + 0.2F * std::sin(knobs.seconds * 0.9F));
        knobs.hand = reach.centre() + gfx::direction_of(knobs.seconds * 0.4F - 1.2F) * spread *
                                          glm::vec2(reach.width, reach.height);
    }
    knobs.hand = glm::clamp(knobs.hand, {reach.x, reach.y}, {reach.right(), reach.bottom()});

    ChasingBall& ball = knobs.ball;
    if (first) ball.position = knobs.hand;
    const glm::vec2 travel = (knobs.hand - ball.position) * (1 - std::exp(-5 * seconds));
    ball.position += travel;
    ball.roll = gfx::rolled(ball.roll, travel, ChasingBall::diameter);
}

}  // namespace rotofoot::screens::lab
