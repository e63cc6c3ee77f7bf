// Paints the ball, the grass, the flags and the town round the stadium.
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "assets/source/stadium/pictures.hpp"
#include "engine/platform/image_file.hpp"
#include "game/view/sheets.hpp"

int main(int argc, char** argv) try {
    using namespace rotofoot;
    if (argc != 2) throw std::runtime_error("usage: paint_stadium ASSETS_FOLDER");
    const std::filesystem::path folder = argv[1];
    create_directories(folder / "stadium");
    platform::save_png(art::paint_ball(), folder / "ball.png");
    platform::save_png(art::paint_flag(), folder / view::flag_sheet.file);
    platform::save_png(art::paint_grass(), folder / view::grass_sheet.file);
    platform::save_png(art::paint_town(), folder / view::town_sheet.file);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
