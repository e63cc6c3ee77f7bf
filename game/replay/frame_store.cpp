#include "game/replay/frame_store.hpp"

#include <algorithm>

#include "game/replay/bytes.hpp"

namespace rotofoot::replay {
namespace {

constexpr std::size_t block_rows = 64;
constexpr std::size_t largest_block = block_rows * frame_columns * 5;

/// Foresees each number of a column from those before it.
struct Forecast {
    bool glides = false;
    bool started = false;
    std::int64_t value = 0;
    std::int64_t step = 0;

    [[nodiscard]] std::int64_t next() const { return value + step; }
    void learn(std::int64_t actual) {
        if (glides && started) step = actual - value;
        value = actual;
        started = true;
    }
};

/// Each column is a list of the forecast's errors. A run of zeros is one zero, then how many more follow.
void pack_block(std::span<const Row> rows, Bytes& bytes) {
    for (std::size_t column = 0; column < frame_columns; ++column) {
        Forecast forecast{columns()[column].glides};
        bool in_run = false;
        for (const Row& row : rows) {
            const std::int64_t error = row[column] - forecast.next();
            forecast.learn(row[column]);
            if (error == 0 && in_run) {
                ++bytes.back();
                continue;
            }
            put_number(bytes, error);
            in_run = error == 0;
            if (in_run) bytes.push_back(0);
        }
    }
}

/// Takes a block from the front of `bytes`, and returns one of its rows. Empty if the block is unsound.
std::optional<Row> take_block(std::span<const std::uint8_t>& bytes, std::size_t rows, std::size_t wanted) {
    Row found{};
    const auto& layout = columns();
    for (std::size_t column = 0; column < frame_columns; ++column) {
        Forecast forecast{layout[column].glides};
        for (std::size_t row = 0; row < rows;) {
            if (bytes.empty()) return std::nullopt;
            const auto error = static_cast<std::int32_t>(take_number(bytes));
            forecast.learn(forecast.next() + error);
            const std::int64_t first = forecast.value;
            std::size_t more = 0;
            if (error == 0) {
                if (bytes.empty() || bytes.front() >= rows - row) return std::nullopt;
                more = bytes.front();
                bytes = bytes.subspan(1);
                forecast.value += forecast.step * static_cast<std::int64_t>(more);
            }
            const auto [low, high] = std::minmax(first, forecast.value);
            if (low < layout[column].low || high > layout[column].high) return std::nullopt;
            if (wanted >= row && wanted <= row + more) {
                found[column] = static_cast<std::int32_t>(
                    first + forecast.step * static_cast<std::int64_t>(wanted - row));
            }
            row += more + 1;
        }
    }
    return found;
}

}  // namespace

void FrameStore::reserve(std::size_t rows) {
    packed_.reserve(max_frame_bytes);
    block_starts_.reserve(rows / block_rows + 1);
    open_.reserve(block_rows);
}

std::size_t FrameStore::size() const {
    return block_starts_.size() * block_rows + open_.size();
}

bool FrameStore::has_room() const {
    return packed_.size() + 2 * largest_block <= max_frame_bytes;
}

Row FrameStore::row(std::size_t index) const {
    const std::size_t block = index / block_rows;
    if (block == block_starts_.size()) return open_[index % block_rows];
    std::span<const std::uint8_t> bytes = std::span(packed_).subspan(block_starts_[block]);
    return take_block(bytes, block_rows, index % block_rows).value();
}

void FrameStore::add(const Row& row) {
    if (open_.size() == block_rows) {
        block_starts_.push_back(static_cast<std::uint32_t>(packed_.size()));
        pack_block(open_, packed_);
        open_.clear();
    }
    open_.push_back(row);
}

Bytes FrameStore::last_block() const {
    Bytes bytes;
    pack_block(open_, bytes);
    return bytes;
}

std::optional<FrameStore> FrameStore::from_bytes(Bytes bytes, std::size_t rows) {
    FrameStore store;
    std::span<const std::uint8_t> rest = bytes;
    for (; rows > block_rows; rows -= block_rows) {
        store.block_starts_.push_back(static_cast<std::uint32_t>(bytes.size() - rest.size()));
        if (!take_block(rest, block_rows, 0)) return std::nullopt;
    }
    for (std::size_t i = 0; i < rows; ++i) {
        std::span<const std::uint8_t> block = rest;
        const std::optional<Row> row = take_block(block, rows, i);
        if (!row || !block.empty()) return std::nullopt;
        store.open_.push_back(*row);
    }
    bytes.resize(bytes.size() - rest.size());
    store.packed_ = std::move(bytes);
    return store;
}

}  // namespace rotofoot::replay
