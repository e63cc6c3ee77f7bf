#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/gfx/quality.hpp"
#include "game/replay/fixture.hpp"
#include "game/sim/setup.hpp"

// The words for values, shared by the files, the command line and the menus.

namespace rotofoot::data {

/// Each enumerator's name, in order.
template <typename Enum>
inline constexpr std::nullptr_t names = nullptr;

template <std::size_t count>
using Names = std::array<std::string_view, count>;

template <>
inline constexpr Names<3> names<sim::Level>{"easy", "normal", "hard"};
template <>
inline constexpr Names<3> names<sim::Turf>{"dry", "wet", "icy"};
template <>
inline constexpr Names<5> names<sim::Formation>{"balanced", "defensive", "attacking", "wide", "diamond"};
template <>
inline constexpr Names<7> names<sim::Style>{"balanced", "passing", "direct",   "pressing",
                                            "counter",  "wings",   "dribbling"};
template <>
inline constexpr Names<3> names<replay::TimeOfDay>{"day", "evening", "night"};
template <>
inline constexpr Names<2> names<gfx::Quality>{"nearest", "filtered"};

std::string_view trimmed(std::string_view text);

/// Trimmed, in lower case, and with "_" for each "-" or space.
std::string plain_word(std::string_view word);

inline bool same_word(std::string_view a, std::string_view b) {
    return plain_word(a) == plain_word(b);
}

/// "easy, normal or hard".
std::string one_of(std::span<const std::string_view> words);

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names<Enum>[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::optional<Enum> parse_name(std::string_view text) {
    for (std::size_t i = 0; i < names<Enum>.size(); ++i) {
        if (same_word(names<Enum>[i], text)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <typename Number>
std::optional<Number> parse_whole(std::string_view text, Number low, Number high) {
    text = trimmed(text);
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value >= low && value <= high ? std::optional(value) : std::nullopt;
}

inline constexpr std::string_view resolution_form = "WIDTHxHEIGHT, from 320x200 to 1920x1080";

/// Empty unless the text is as `resolution_form` says.
std::optional<gfx::Size> parse_resolution(std::string_view text);

/// "640x360".
std::string size_name(gfx::Size size);

}  // namespace rotofoot::data
