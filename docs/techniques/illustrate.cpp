// Draws the picture on each page of this folder, with the lab's own code.
#include <cstdio>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/platform/image_file.hpp"
#include "game/screens/lab/chrome.hpp"

namespace {

using namespace rotofoot;
namespace lab = screens::lab;

std::string file_name(std::string_view page_name) {
    std::string name(page_name);
    for (char& letter : name) letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
    return name + ".png";
}

void illustrate(const std::filesystem::path& folder) {
    constexpr gfx::Size screen{640, 360};
    const ui::Fonts fonts({}, screen);
    const ui::Box stage = lab::layout_for(fonts).stage;
    lab::Specimens specimens = lab::make_specimens({}, nullptr, screen);
    gfx::Framebuffer frame(screen);
    const ui::Painter painter({frame, specimens.colours}, fonts);
    for (const lab::Page& page : lab::pages) {
        lab::Knobs knobs;
        if (page.name == "Rolling") knobs.variant = 1;   // In the air.
        if (page.name == "Rotozoom") knobs.variant = 2;  // Bent.
        advance(knobs, page, stage, page.name == "Cross-fade" ? 6.4F : 12.5F);
        lab::Meter meter(false);
        gfx::Palette shown = specimens.colours.palette();
        gfx::fill(frame, index(ui::Colour::panel));
        page.draw({painter, stage, specimens, knobs, meter, shown});
        const gfx::ConstSurface picture = frame.surface().view(painter.pixels(stage.inset(-6, -6)));
        platform::save_png(gfx::to_image(picture, shown), folder / file_name(page.name));
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: illustrate FOLDER");
    illustrate(argv[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
