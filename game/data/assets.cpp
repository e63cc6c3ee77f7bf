#include "game/data/assets.hpp"

#include <stdexcept>
#include <string>

#include "assets/embedded.hpp"
#include "engine/platform/image_file.hpp"

namespace rotofoot::data {

gfx::Image load_picture(const Assets& assets, std::string_view name) {
    if (!assets.overrides.empty() && exists(assets.overrides / name)) {
        return platform::load_image(assets.overrides / name);
    }
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.name == name) return platform::decode_image(file.bytes, std::string(name));
    }
    throw std::runtime_error("no built-in picture is named " + std::string(name));
}

gfx::Image load_sheet(const Assets& assets, std::string_view name, gfx::Size expected) {
    gfx::Image sheet = load_picture(assets, name);
    if (gfx::Size{sheet.width, sheet.height} != expected) {
        throw std::runtime_error(std::string(name) + " must be " + std::to_string(expected.width) + "x" +
                                 std::to_string(expected.height));
    }
    return sheet;
}

}  // namespace rotofoot::data
