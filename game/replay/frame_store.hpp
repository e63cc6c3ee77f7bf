#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/replay/frame.hpp"

namespace rotofoot::replay {

inline constexpr std::size_t max_frame_bytes = std::size_t{32} << 20;

/// Rows, packed in blocks that each stand alone, so any row is quick to reach. A block holds each column in
/// turn as its departures from steady motion, which are mostly zero.
class FrameStore {
public:
    /// After this, adding up to `rows` rows allocates nothing.
    void reserve(std::size_t rows);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool has_room() const;
    [[nodiscard]] Row row(std::size_t index) const;

    void add(const Row& row);
    void replace_last(const Row& row) { open_.back() = row; }

    /// The packed blocks come in two parts, so that saving need not copy the bulk of them.
    [[nodiscard]] std::span<const std::uint8_t> earlier_blocks() const { return packed_; }
    [[nodiscard]] std::vector<std::uint8_t> last_block() const;

    /// Empty unless the bytes are exactly that many rows, with every number in its column's range.
    static std::optional<FrameStore> from_bytes(std::vector<std::uint8_t> bytes, std::size_t rows);

private:
    std::vector<std::uint8_t> packed_;
    std::vector<std::uint32_t> block_starts_;
    std::vector<Row> open_;  // The last block, not yet packed.
};

}  // namespace rotofoot::replay
