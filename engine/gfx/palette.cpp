#include "engine/gfx/palette.hpp"

#include <algorithm>
#include <cmath>

namespace rotofoot::gfx {

Rgb mix(Rgb from, Rgb to, float amount) {
    const float share = amount > 0 ? std::min(amount, 1.0F) : 0;
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + std::lrint(static_cast<float>(b - a) * share));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

void write_ramp(Palette& palette, IndexRange range, std::initializer_list<Rgb> stops) {
    const std::span colours(stops.begin(), stops.size());
    if (colours.empty()) return;
    const int last_stop = static_cast<int>(colours.size()) - 1;
    const int gaps = std::max(range.count - 1, 1);
    for (int i = 0; i < range.count; ++i) {
        const int stop = i * last_stop / gaps;
        const float amount = static_cast<float>(i * last_stop % gaps) / static_cast<float>(gaps);
        palette.set(range.first + i, mix(colours[stop], colours[std::min(stop + 1, last_stop)], amount));
    }
}

Palette faded(Palette palette, Rgb toward, float amount, IndexRange range) {
    for (int i = range.first; range.contains(i); ++i) palette.set(i, mix(palette[i], toward, amount));
    return palette;
}

Palette cycled(Palette palette, IndexRange range, int steps) {
    const Palette before = palette;
    for (int i = 0; i < range.count; ++i) {
        const int place = (i + steps % range.count + range.count) % range.count;
        palette.set(range.first + place, before[range.first + i]);
    }
    return palette;
}

}  // namespace rotofoot::gfx
