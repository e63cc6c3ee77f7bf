#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "game/replay/envelope.hpp"
#include "game/replay/recording.hpp"

namespace rotofoot::replay {

inline constexpr Format replay_format{"RFREPLAY", "replay", 1};

/// No replay is larger: the frames of the longest match, and room for its events.
inline constexpr std::size_t max_replay_size = max_frame_bytes + (std::size_t{4} << 20);

struct Summary {
    Fixture fixture;
    std::array<std::uint8_t, 2> score{};
    std::array<std::uint8_t, 2> penalties{};  // Scored in the shoot-out, if there was one.
    double seconds = 0;
};

std::vector<std::uint8_t> encode_replay(const Recording& recording);

/// Throws std::runtime_error, with a message that starts with `file_name`, unless all is as it should be.
Recording decode_replay(std::span<const std::uint8_t> bytes, const std::string& file_name);

/// Checks the checksum but unpacks nothing.
Summary decode_summary(std::span<const std::uint8_t> bytes, const std::string& file_name);

}  // namespace rotofoot::replay
