#pragma once

#include <array>
#include <string>

#include "engine/gfx/font.hpp"

// What the font's sheets hold. The program that paints them reads this too.

namespace rotofoot::ui {

constexpr std::u32string_view font_characters =
    U" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
    U"\u00A0¡£§¨©«°±²´µ·º»¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
    U"ĆćČčıŒœŠšŸŽž–—‘’“”…€←↑→↓−√▲▶▼◀●★✓\uFFFD";

/// The height of a capital on each sheet. Each is fitted to its own pixels; other sizes scale the last.
constexpr std::array<int, 6> font_sheet_heights{7, 10, 13, 16, 20, 40};

constexpr gfx::FontSheetLayout font_sheet_layout(int cap_height) {
    return {font_characters, cap_height, cap_height * 3 / 2, (cap_height * 3 + 5) / 10};
}

inline std::string font_sheet_name(int cap_height) {
    return "font/" + std::to_string(cap_height) + ".png";
}

}  // namespace rotofoot::ui
