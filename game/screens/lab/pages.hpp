#pragma once

#include <array>
#include <string_view>

#include "game/screens/lab/bench.hpp"

namespace rotofoot::screens::lab {

struct Page {
    std::string_view name;
    std::array<std::string_view, 2> explanation;
    // What each knob does here. Empty when it does nothing.
    std::string_view hand;
    std::string_view dial;
    std::string_view variant;
    ui::Box reach;  ///< Where the hand can go, in shares of the stage.
    void (*draw)(const Bench&);
    float roam = 0.33F;  ///< How far it wanders by itself, as a share of its reach.
};

constexpr int page_count = 13;
extern const std::array<Page, page_count> pages;

ui::Box reach_on(const Page& page, ui::Box stage);

/// Moves time on. Until someone takes the hand it wanders by itself; either way it stays within reach.
void advance(Knobs& knobs, const Page& page, ui::Box stage, float seconds);

// sampling_pages.cpp
void draw_rotation_page(const Bench& bench);
void draw_nearest_page(const Bench& bench);
void draw_filtered_page(const Bench& bench);

// mask_pages.cpp
void draw_colour_key_page(const Bench& bench);
void draw_one_bit_mask_page(const Bench& bench);
void draw_grey_mask_page(const Bench& bench);
void draw_cross_fade_page(const Bench& bench);

// light_pages.cpp
void draw_hard_shadow_page(const Bench& bench);
void draw_soft_shadow_page(const Bench& bench);
void draw_palette_page(const Bench& bench);

// texture_pages.cpp
void draw_sphere_page(const Bench& bench);
void draw_rolling_page(const Bench& bench);
void draw_rotozoom_page(const Bench& bench);

}  // namespace rotofoot::screens::lab
