#include "game/ui/fonts.hpp"

#include <cmath>
#include <stdexcept>

#include "game/data/assets.hpp"
#include "game/data/names.hpp"
#include "game/ui/font_sheets.hpp"
#include "game/ui/layout.hpp"

namespace rotofoot::ui {
namespace {

struct CapHeight {
    float units;
    int least_pixels;
};

constexpr std::array<CapHeight, 4> cap_heights{{{7, 7}, {10, 7}, {16, 10}, {40, 20}}};

gfx::Font load_font(const data::Assets& assets, int wanted) {
    // Small text is only crisp from a sheet of its own size, so it takes the next one down.
    int sheet = font_sheet_heights.back();
    int height = wanted;
    if (wanted < 24) {
        for (const int available : font_sheet_heights) {
            if (available <= wanted) sheet = height = available;
        }
    }
    const std::string name = font_sheet_name(sheet);
    const gfx::Image picture = data::load_picture(assets, name);
    try {
        return {picture, font_sheet_layout(sheet), height};
    } catch (const std::runtime_error& error) {
        const gfx::Image built_in = data::load_picture({}, name);
        throw std::runtime_error(asset_origin(assets, name) + ": " + error.what() +
                                 "; expected a sheet laid out like the built-in one, which is " +
                                 data::size_name({built_in.width, built_in.height}));
    }
}

}  // namespace

Fonts::Fonts(const data::Assets& assets, gfx::Size screen) : screen_(screen) {
    // A mistake in someone's own sheet must not wait for a change of resolution, perhaps in mid-match.
    if (!assets.overrides.empty()) {
        for (const int height : font_sheet_heights) load_font(assets, height);
    }
    for (const auto [units, least_pixels] : cap_heights) {
        const auto wanted = static_cast<int>(std::lround(units * layout_scale(screen)));
        fonts_.push_back(load_font(assets, std::max(wanted, least_pixels)));
    }
}

}  // namespace rotofoot::ui
