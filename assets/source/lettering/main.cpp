#include <cstdio>

#include "assets/source/lettering/faces.hpp"
#include "assets/source/lettering/pictures.hpp"
#include "engine/platform/image_file.hpp"
#include "game/ui/font_sheets.hpp"

int main(int argc, char** argv) try {
    using namespace rotofoot;
    if (argc != 2) throw std::runtime_error("usage: paint_lettering ASSETS_FOLDER");
    const std::filesystem::path folder = argv[1];
    std::filesystem::create_directories(folder / "font");
    for (const int height : ui::font_sheet_heights) {
        platform::save_png(lettering::paint_font_sheet(height), folder / ui::font_sheet_name(height));
    }
    platform::save_png(lettering::paint_logo(), folder / "logo.png");
    platform::save_png(lettering::paint_emblem(), folder / "emblem.png");
    platform::save_png(lettering::paint_trophy(), folder / "trophy.png");
    platform::save_png(lettering::paint_shield(), folder / "shield.png");
    platform::save_png(lettering::paint_icon(), folder / "icon.png");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
