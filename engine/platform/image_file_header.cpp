#include "engine/platform/image_file_header.hpp"

#include <zlib.h>

#include <cstdlib>
#include <string_view>

namespace rotofoot::platform {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

std::string_view as_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Zero past the end of the data.
std::uint32_t number_at(std::string_view data, std::size_t at, std::size_t size, bool big_endian = true) {
    if (at > data.size() || size > data.size() - at) return 0;
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) {
        value = value << 8 | static_cast<std::uint8_t>(data[at + (big_endian ? i : size - 1 - i)]);
    }
    return value;
}

/// Calls `visit` with each chunk's type and all its bytes. True if the last chunk was reached.
template <typename Visit>
bool for_each_png_chunk(std::string_view file, Visit visit) {
    constexpr std::size_t framing = 12;  // Length, type and checksum.
    file.remove_prefix(png_signature.size());
    while (file.size() >= framing && number_at(file, 0, 4) <= file.size() - framing) {
        const std::string_view chunk = file.substr(0, number_at(file, 0, 4) + framing);
        const std::string_view type = chunk.substr(4, 4);
        visit(type, chunk);
        if (type == "IEND") return true;
        file.remove_prefix(chunk.size());
    }
    return false;
}

ImageHeader png_header(std::string_view file) {
    ImageHeader header{ImageKind::png};
    if (file.size() < 16 || file.substr(12, 4) != "IHDR") return header;
    header.width = number_at(file, 16, 4);
    header.height = number_at(file, 20, 4);
    constexpr std::uint32_t grey = 0;
    constexpr std::uint32_t rgb = 2;
    const std::uint32_t colour_type = number_at(file, 25, 1);
    header.complete = for_each_png_chunk(file, [&](std::string_view type, std::string_view /*chunk*/) {
        if (type == "tRNS") header.keyed = colour_type == grey || colour_type == rgb;
    });
    return header;
}

int exif_orientation(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x0112;
    constexpr std::size_t entry_size = 12;
    const bool big_endian = tiff.starts_with("MM");
    const std::size_t directory = number_at(tiff, 4, 4, big_endian);
    for (std::size_t i = 0; i < number_at(tiff, directory, 2, big_endian); ++i) {
        const std::size_t entry = directory + 2 + i * entry_size;
        if (number_at(tiff, entry, 2, big_endian) != orientation_tag) continue;
        const auto orientation = static_cast<int>(number_at(tiff, entry + 8, 2, big_endian));
        if (orientation >= 1 && orientation <= 8) return orientation;
    }
    return 1;
}

ImageHeader jpeg_header(std::string_view file) {
    constexpr std::string_view exif = "Exif\0\0"sv;
    ImageHeader header{ImageKind::jpeg};
    for (std::size_t at = file.find('\xFF'); at < file.size() - 1; at = file.find('\xFF', at)) {
        const std::uint32_t marker = number_at(file, at + 1, 1);
        const bool has_no_segment = marker <= 0x01 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD9);
        if (has_no_segment) {
            ++at;
            continue;
        }
        if (at + 4 > file.size()) break;
        const std::size_t length = number_at(file, at + 2, 2);
        const std::string_view segment = file.substr(at + 4, length < 2 ? 0 : length - 2);
        at += 4 + segment.size();

        const bool starts_frame =
            (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame && header.width == 0) {
            header.height = number_at(segment, 1, 2);
            header.width = number_at(segment, 3, 2);
            header.cmyk = number_at(segment, 5, 1) == 4;
        } else if (marker == 0xE1 && segment.starts_with(exif)) {
            header.orientation = exif_orientation(segment.substr(exif.size()));
        } else if (marker == 0xDA) {  // The pixels start here, and run to the end-of-image marker.
            header.complete = file.find("\xFF\xD9", at) != std::string_view::npos;
            break;
        }
    }
    return header;
}

ImageHeader bmp_header(std::string_view file) {
    const auto field = [&](std::size_t at, std::size_t size) { return number_at(file, at, size, false); };
    const auto magnitude = [&](std::size_t at) {
        return std::abs(std::int64_t{static_cast<std::int32_t>(field(at, 4))});
    };
    const bool oldest_form = field(14, 4) == 12;
    ImageHeader header{ImageKind::bmp};
    header.width = oldest_form ? field(18, 2) : magnitude(18);
    header.height = oldest_form ? field(20, 2) : magnitude(22);  // Negative when rows run from the top.

    const bool run_length_coded = !oldest_form && (field(30, 4) == 1 || field(30, 4) == 2);
    const std::uint64_t row_size = header.width * field(oldest_form ? 24 : 28, 2) / 8;
    header.complete = run_length_coded || field(10, 4) + row_size * header.height <= file.size();
    return header;
}

}  // namespace

std::optional<ImageHeader> read_image_header(std::span<const std::uint8_t> bytes) {
    const std::string_view file = as_text(bytes);
    if (file.starts_with(png_signature)) return png_header(file);
    if (file.starts_with("\xFF\xD8\xFF")) return jpeg_header(file);
    const std::uint32_t bmp_header_size = number_at(file, 14, 4, false);
    if (file.starts_with("BM") && bmp_header_size >= 12 && bmp_header_size <= 124) return bmp_header(file);
    return std::nullopt;
}

std::vector<std::uint8_t> essential_png(std::span<const std::uint8_t> bytes) {
    std::vector<std::uint8_t> kept(png_signature.begin(), png_signature.end());
    bool sound = true;
    for_each_png_chunk(as_text(bytes), [&](std::string_view type, std::string_view chunk) {
        const bool is_optional = type[0] >= 'a';
        if (is_optional && type != "tRNS") return;
        const auto* first = reinterpret_cast<const std::uint8_t*>(chunk.data());
        sound = sound && crc32_z(0, first + 4, chunk.size() - 8) == number_at(chunk, chunk.size() - 4, 4);
        kept.insert(kept.end(), first, first + chunk.size());
    });
    if (!sound) kept.clear();
    return kept;
}

}  // namespace rotofoot::platform
