#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace rotofoot::audio {

/// One bar of one part, written as in a tracker: sixteen cells such as "A-4" or "G#5", where "===" holds the
/// note before it and "..." rests. A mistake in it stops the build.
class Pattern {
public:
    static constexpr int steps = 16;

    struct Entry {
        int key;     // Semitones above A-4.
        int length;  // In steps.
    };

    constexpr Pattern() = default;

    consteval Pattern(const char* text) : text_(text) {
        if (text_.size() != steps * cell_width - 1) throw std::logic_error("A pattern has sixteen cells");
        for (int step = 0; step < steps; ++step) static_cast<void>(at(step));
    }

    /// The note that starts on `step`, if any.
    [[nodiscard]] constexpr std::optional<Entry> at(int step) const {
        if (text_.empty() || cell(step) == "..." || cell(step) == "===") return std::nullopt;
        int length = 1;
        while (step + length < steps && cell(step + length) == "===") ++length;
        return Entry{key_of(cell(step)), length};
    }

private:
    static constexpr std::size_t cell_width = 4;

    static constexpr int key_of(std::string_view cell) {
        constexpr std::string_view names = "C-C#D-D#E-F-F#G-G#A-A#B-";
        const std::size_t place = names.find(cell.substr(0, 2));
        if (place % 2 != 0 || cell[2] < '0' || cell[2] > '9') throw std::logic_error("Not a note");
        return static_cast<int>(place / 2) - 9 + 12 * (cell[2] - '4');
    }

    [[nodiscard]] constexpr std::string_view cell(int step) const {
        return text_.substr(static_cast<std::size_t>(step) * cell_width, cell_width - 1);
    }

    std::string_view text_;
};

}  // namespace rotofoot::audio
