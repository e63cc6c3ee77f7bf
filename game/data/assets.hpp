#pragma once

#include <filesystem>
#include <string_view>

#include "engine/gfx/image.hpp"

namespace rotofoot::data {

/// The built-in art and team data. A file in `overrides` replaces the built-in one of the same name.
struct Assets {
    std::filesystem::path overrides;
};

/// A picture of any size, by its path below assets/.
gfx::Image load_picture(const Assets& assets, std::string_view name);

/// A picture whose layout is fixed. Any other size is refused, naming the one expected.
gfx::Image load_sheet(const Assets& assets, std::string_view name, gfx::Size expected);

}  // namespace rotofoot::data
