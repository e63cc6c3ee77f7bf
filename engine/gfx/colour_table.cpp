#include "engine/gfx/colour_table.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <stdexcept>

#include "engine/gfx/batch.hpp"

namespace rotofoot::gfx {
namespace {

/// Red, green and blue, from 0 to 63.
using Cell = std::array<int, 3>;

struct Candidate {
    Cell cell;
    int index;
};

constexpr int leaf_side = 8;

int squared_distance(Cell a, Cell b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]);
}

/// Drops the candidates that the one nearest the cube's middle beats throughout it. It is enough to look at
/// the corner that favours each most.
std::vector<Candidate> contenders(std::span<const Candidate> candidates, Cell low, int side) {
    const Cell middle{low[0] + side / 2, low[1] + side / 2, low[2] + side / 2};
    const Cell best =
        std::ranges::min(candidates, {}, [&](Candidate c) { return squared_distance(c.cell, middle); }).cell;
    std::vector<Candidate> kept;
    kept.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        Cell corner = low;
        for (int axis = 0; axis < 3; ++axis) corner[axis] += candidate.cell[axis] > best[axis] ? side - 1 : 0;
        if (squared_distance(candidate.cell, corner) <= squared_distance(best, corner))
            kept.push_back(candidate);
    }
    return kept;
}

void fill_leaf(std::span<const Candidate> candidates, Cell low, std::uint8_t* inverse) {
    // A score is distance x 256 + index. It is exact in a float, whose minimum every processor vectorises.
    using Line = std::array<float, leaf_side>;
    std::array<Line, leaf_side * leaf_side> scores{};
    for (Line& line : scores) line.fill(std::numeric_limits<float>::max());
    for (const Candidate& candidate : candidates) {
        std::array<Line, 3> parts{};
        for (int axis = 0; axis < 3; ++axis) {
            for (int i = 0; i < leaf_side; ++i) {
                const int gap = low[axis] + i - candidate.cell[axis];
                parts[axis][i] = static_cast<float>(gap * gap * 256 + (axis == 0 ? candidate.index : 0));
            }
        }
        for (std::size_t line = 0; line < scores.size(); ++line) {
            const float red_green = parts[0][line / leaf_side] + parts[1][line % leaf_side];
            for (int b = 0; b < leaf_side; ++b) {
                const float score = red_green + parts[2][b];
                scores[line][b] = score < scores[line][b] ? score : scores[line][b];
            }
        }
    }
    for (int line = 0; line < leaf_side * leaf_side; ++line) {
        const auto level = [&](int axis, int step) {
            return static_cast<std::uint8_t>((low[axis] + step) << 2);
        };
        for (int first = 0; first < leaf_side; first += 4) {
            std::uint8_t* cells =
                inverse + ColourTable::cell_of(
                              {level(0, line / leaf_side), level(1, line % leaf_side), level(2, first)});
            for (int b = 0; b < 4; ++b)
                cells[b] = static_cast<std::uint8_t>(static_cast<int>(scores[line][first + b]));
        }
    }
}

void fill_cube(std::span<const Candidate> candidates, Cell low, int side, std::uint8_t* inverse) {
    const std::vector<Candidate> kept = contenders(candidates, low, side);
    if (side == leaf_side) return fill_leaf(kept, low, inverse);
    const int half = side / 2;
    for (int part = 0; part < 8; ++part) {
        fill_cube(kept, {low[0] + part / 4 * half, low[1] + part / 2 % 2 * half, low[2] + part % 2 * half},
                  half, inverse);
    }
}

}  // namespace

PaletteLookup::PaletteLookup(const Palette& palette) {
    for (int index = 0; index < 256; ++index) {
        const Rgb colour = palette[index];
        packed[index] = pack(colour);
        channels[0][index] = colour.b;
        channels[1][index] = colour.g;
        channels[2][index] = colour.r;
    }
}

ColourTable::ColourTable() : lookup_(palette_), inverse_(1) {
    std::iota(inverse_.front().begin() + cell_count, inverse_.front().end(), std::uint8_t{0});
}

ColourTable::ColourTable(const Palette& palette, std::initializer_list<IndexRange> excluded) : ColourTable() {
    palette_ = palette;
    lookup_ = PaletteLookup(palette);
    std::vector<Candidate> candidates;
    for (int index = 0; index < 256; ++index) {
        const Cell cell{palette[index].r >> 2, palette[index].g >> 2, palette[index].b >> 2};
        const bool barred =
            std::ranges::any_of(excluded, [&](IndexRange range) { return range.contains(index); });
        const bool repeated = std::ranges::find(candidates, cell, &Candidate::cell) != candidates.end();
        if (!barred && !repeated) candidates.push_back({cell, index});
    }
    if (candidates.empty())
        throw std::runtime_error("A colour table needs at least one palette entry to blend into");
    fill_cube(candidates, {0, 0, 0}, 64, inverse_.front().data());
}

}  // namespace rotofoot::gfx
