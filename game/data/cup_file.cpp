#include <algorithm>
#include <stdexcept>

#include "engine/platform/files.hpp"
#include "game/data/cup.hpp"
#include "game/replay/envelope.hpp"
#include "game/replay/fixture_format.hpp"

namespace rotofoot::data {
namespace {

constexpr replay::Format cup_format{"RFCUPRUN", "cup", 1};

template <typename Io>
void transfer(Io& io, Cup& cup) {
    for (Team& team : cup.teams) {
        io.text(team.name, replay::is_team_name);
        io.text(team.code, replay::is_team_code);
        replay::transfer(io, team.home);
        replay::transfer(io, team.away);
        io.number(team.formation, sim::Formation::balanced, sim::Formation::diamond);
        io.number(team.style, sim::Style::balanced, sim::Style::dribbling);
    }
    io.number(cup.own_team, 0, cup_teams - 1);

    CupOptions& options = cup.options;
    io.number(options.seed, std::uint64_t{0}, UINT64_MAX);
    io.number(options.level, sim::Level::easy, sim::Level::hard);
    io.number(options.team_size, sim::min_team_size, sim::max_team_size);
    io.number(options.half_seconds, 1, sim::max_half_seconds);
    io.number(options.turf, sim::Turf::dry, sim::Turf::icy);
    io.number(options.time_of_day, replay::TimeOfDay::day, replay::TimeOfDay::night);

    auto played = static_cast<int>(cup.results.size());
    io.number(played, 0, cup_ties);
    cup.results.resize(played);
    for (CupResult& result : cup.results) {
        for (const int side : {0, 1}) {
            io.number(result.goals[side], std::uint8_t{0}, std::uint8_t{255});
            io.number(result.penalties[side], std::uint8_t{0}, std::uint8_t{255});
        }
    }
}

/// Whether saving `cup` would wipe out something that the person has not chosen to give up.
bool would_lose(const std::filesystem::path& file, Cup cup, const std::optional<Cup>& replaced) {
    try {
        const std::optional<Cup> saved = load_cup(file);
        if (!saved || saved->results.empty() || saved == replaced) return false;
        cup.results.resize(std::min(cup.results.size(), saved->results.size()));
        return cup != *saved;
    } catch (const std::runtime_error&) {
        return true;
    }
}

}  // namespace

std::vector<std::uint8_t> encode_cup(const Cup& cup) {
    replay::ByteWriter writer;
    Cup copy = cup;
    transfer(writer, copy);
    return seal(cup_format, writer.bytes);
}

Cup decode_cup(std::span<const std::uint8_t> bytes, const std::string& file_name) {
    replay::ByteReader reader = unseal(cup_format, bytes, file_name);
    Cup cup;
    transfer(reader, cup);
    for (const CupResult& result : cup.results) reader.require(winning_side(result).has_value());
    reader.require(reader.rest().empty());
    return cup;
}

std::optional<Cup> load_cup(const std::filesystem::path& file) {
    if (!platform::is_present(file)) return std::nullopt;
    return decode_cup(platform::read_file(file, platform::megabyte), platform::to_utf8(file));
}

void save_cup(const std::filesystem::path& file, const Cup& cup, const std::optional<Cup>& replaced) {
    const platform::SaveLock lock(file);
    if (would_lose(file, cup, replaced)) platform::set_aside(file);
    platform::save_file(file, encode_cup(cup));
}

}  // namespace rotofoot::data
