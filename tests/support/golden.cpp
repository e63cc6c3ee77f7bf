#include "tests/support/golden.hpp"

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <numeric>
#include <string_view>

#include "engine/platform/image_file.hpp"

namespace rotofoot::test {
namespace {

bool updating() {
    const char* value = std::getenv("ROTOFOOT_UPDATE_GOLDEN");
    return value != nullptr && std::string_view(value) == "1";
}

std::string difference(const gfx::Image& image, const std::filesystem::path& file, double tolerated_share) {
    if (!std::filesystem::exists(file)) return "it is missing";
    const gfx::Image golden = platform::load_image(file);
    if (golden.width != image.width || golden.height != image.height) return "its size differs";
    const int changed = std::inner_product(image.pixels.begin(), image.pixels.end(), golden.pixels.begin(), 0,
                                           std::plus{}, std::not_equal_to{});
    if (changed <= tolerated_share * image.width * image.height) return "";
    return std::to_string(changed) + " pixels differ";
}

}  // namespace

std::string golden_difference(const gfx::Image& image, const std::string& name, double tolerated_share) {
    const auto file = std::filesystem::path(ROTOFOOT_TEST_DIR) / "golden" / (name + ".png");
    if (updating()) {
        std::filesystem::create_directories(file.parent_path());
        platform::save_png(image, file);
    }
    const std::string problem = difference(image, file, tolerated_share);
    if (problem.empty()) return "";
    const auto actual = std::filesystem::absolute(name + ".actual.png");
    platform::save_png(image, actual);
    return file.string() + ": " + problem + ". See " + actual.string() +
           ", and set ROTOFOOT_UPDATE_GOLDEN=1 to accept it.";
}

}  // namespace rotofoot::test
