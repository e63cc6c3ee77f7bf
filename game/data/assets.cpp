#include "game/data/assets.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "assets/embedded.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "engine/platform/process.hpp"
#include "game/data/names.hpp"

namespace rotofoot::data {
namespace {

std::optional<std::filesystem::path> override_of(const Assets& assets, std::string_view name) {
    if (assets.overrides.empty() || !platform::is_present(assets.overrides / name)) return std::nullopt;
    return assets.overrides / name;
}

std::span<const std::uint8_t> built_in(std::string_view name) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.name == name) return file.bytes;
    }
    throw std::runtime_error("no built-in file is named " + std::string(name));
}

}  // namespace

Assets open_assets(const std::filesystem::path& folder) {
    std::error_code error;
    if (!folder.empty() && !is_directory(folder, error)) {
        throw std::runtime_error(platform::to_utf8(folder) + ": no such folder of assets");
    }
    Assets assets{folder};
    for (const EmbeddedFile& file : embedded_files()) {
        const auto replacement = override_of(assets, file.name);
        if (replacement && file.name.ends_with(".png")) platform::load_image(*replacement);
    }
    return assets;
}

std::string asset_origin(const Assets& assets, std::string_view name) {
    return platform::to_utf8(override_of(assets, name).value_or(name));
}

gfx::Image load_picture(const Assets& assets, std::string_view name) {
    if (const auto file = override_of(assets, name)) return platform::load_image(*file);
    return platform::decode_image(built_in(name), std::string(name));
}

gfx::Image load_sheet(const Assets& assets, std::string_view name, gfx::Size expected) {
    gfx::Image sheet = load_picture(assets, name);
    if (const gfx::Size size{sheet.width, sheet.height}; size != expected) {
        throw std::runtime_error(asset_origin(assets, name) + ": is " + size_name(size) + ", but must be " +
                                 size_name(expected));
    }
    return sheet;
}

std::string load_text(const Assets& assets, std::string_view name) {
    if (const auto file = override_of(assets, name)) return platform::read_text(*file);
    const std::span<const std::uint8_t> bytes = built_in(name);
    return {bytes.begin(), bytes.end()};
}

void finish_loading() {
    std::vector<std::span<const std::uint8_t>> files;
    std::ranges::transform(embedded_files(), std::back_inserter(files), &EmbeddedFile::bytes);
    platform::trim_memory(files);
}

Exported export_assets(const std::filesystem::path& folder) {
    Exported exported;
    for (const EmbeddedFile& asset : embedded_files()) {
        const std::filesystem::path file = folder / asset.name;
        std::error_code error;
        if (exists(symlink_status(file, error))) {
            ++exported.left_alone;
            continue;
        }
        platform::create_folder(file.parent_path());
        platform::save_file(file, asset.bytes);
        ++exported.written;
    }
    return exported;
}

}  // namespace rotofoot::data
