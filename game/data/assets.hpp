#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/gfx/image.hpp"

namespace rotofoot::data {

/// The built-in art and team data. A file in `overrides` replaces the built-in one of the same name.
struct Assets {
    std::filesystem::path overrides;
};

/// Assets overridden from `folder`, or only the built-in ones if the path is empty. Throws if it is not a
/// folder or holds a picture that cannot be read, which would otherwise end the game when it is first shown.
Assets open_assets(const std::filesystem::path& folder);

/// What messages call an asset: the path of the user's file, or the name of the built-in one.
std::string asset_origin(const Assets& assets, std::string_view name);

/// A picture of any size, by its path below assets/.
gfx::Image load_picture(const Assets& assets, std::string_view name);

/// A picture whose layout is fixed. Any other size is refused, naming the one expected.
gfx::Image load_sheet(const Assets& assets, std::string_view name, gfx::Size expected);

std::string load_text(const Assets& assets, std::string_view name);

/// Call after loading a scene: the built-in files and the scraps of decoding them need not stay in memory.
void finish_loading();

struct Exported {
    int written = 0;
    int left_alone = 0;  // They were already there.
};

/// Writes the built-in files into `folder`, creating it if need be and overwriting nothing.
Exported export_assets(const std::filesystem::path& folder);

}  // namespace rotofoot::data
