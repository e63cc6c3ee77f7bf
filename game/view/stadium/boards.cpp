#include "engine/gfx/blit.hpp"
#include "game/ui/painter.hpp"
#include "game/view/maths.hpp"
#include "game/view/scene_palette.hpp"
#include "game/view/stadium/plan.hpp"
#include "game/view/stadium/stadium.hpp"

namespace rotofoot::view {
namespace {

using ui::Colour;

struct Advert {
    std::string_view name;
    Colour lettering;
    Colour ground;
    int cycled = -1;  ///< Which of the cycled ranges runs behind the name, in place of a plain ground.
};

constexpr std::array<Advert, 8> adverts{{{"ROTOFOOT", Colour::white, Colour::ink, 0},
                                         {"Chord Tea", Colour::ink, Colour::amber},
                                         {"MODE 13", Colour::cream, Colour::ink, 1},
                                         {"Dither & Co", Colour::panel, Colour::silver},
                                         {"SCANLINE", Colour::cream, Colour::ink, 0},
                                         {"MIP MAP", Colour::white, Colour::forest},
                                         {"BLIT FIZZ", Colour::white, Colour::ink, 1},
                                         {"Texel Bank", Colour::gold, Colour::ink}}};

constexpr float advert_length = 8.2F;

/// Chevrons point to the name from both ends, and move when their range is cycled.
void paint_chevrons(gfx::Surface face, gfx::IndexRange range) {
    for (int y = 0; y < face.height; ++y) {
        for (int x = 0; x < face.width; ++x) {
            const int along = std::min(x, face.width - 1 - x) + std::abs(2 * y + 1 - face.height) / 2;
            face.at(x, y) = static_cast<std::uint8_t>(range.first + along * 5 / face.height % range.count);
        }
    }
}

void paint_advert(const gfx::Canvas& face, const Site& site, const Advert& advert) {
    const ui::Painter painter(face, site.fonts);
    fill(face.surface, index(advert.ground));
    if (advert.cycled >= 0) paint_chevrons(face.surface, cycled_ranges[advert.cycled]);
    painter.text_in(advert.name, painter.screen(),
                    {.colour = advert.lettering,
                     .align = ui::Align::centre,
                     .edge = advert.cycled >= 0 ? ui::Edge::outline : ui::Edge::none});
    painter.frame(painter.screen(), Colour::ink);
}

gfx::Framebuffer paint_hoarding(const Site& site, gfx::Size size, int first_advert) {
    gfx::Framebuffer strip(size);
    const int count = rounded(static_cast<float>(size.width) / site.pixels_per_metre / advert_length);
    for (int board = 0; board < count; ++board) {
        const int left = size.width * board / count;
        const gfx::Rect face{left, 0, size.width * (board + 1) / count - left, size.height};
        paint_advert({strip.surface().view(face), site.colours}, site,
                     adverts[(first_advert + board) % adverts.size()]);
    }
    return strip;
}

}  // namespace

void paint_boards(const Pen& pen, const Site& site) {
    const glm::ivec2 low = glm::round(pen.lens(-boards_corner(site.fixture.pitch)));
    const glm::ivec2 high = glm::round(pen.lens(boards_corner(site.fixture.pitch)));
    const glm::ivec2 size = high - low;
    const int height = rounded(plan::track * site.pixels_per_metre);
    const gfx::Surface ground = pen.canvas.surface;

    blit(ground, paint_hoarding(site, {size.x, height}, 0), low.x, low.y - height);
    blit(ground, paint_hoarding(site, {size.x, height}, 3), low.x, high.y);
    const gfx::Framebuffer end = paint_hoarding(site, {size.y, height}, 6);
    for (int along = 0; along < size.y; ++along) {
        for (int down = 0; down < height; ++down) {
            ground.at(high.x + height - 1 - down, low.y + along) = end.at(along, down);
            ground.at(low.x - height + down, high.y - 1 - along) = end.at(along, down);
        }
    }
}

}  // namespace rotofoot::view
