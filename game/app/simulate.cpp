#include "game/app/simulate.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <iomanip>
#include <optional>
#include <stdexcept>
#include <system_error>

#include "engine/platform/files.hpp"
#include "game/data/replay_library.hpp"
#include "game/data/teams.hpp"
#include "game/play/match.hpp"
#include "game/replay/recording.hpp"

namespace rotofoot::app {
namespace {

constexpr std::array<const char*, 2> side_names{"home", "away"};

/// By `sim::Phase`.
constexpr std::array phase_names{"play",      "kick_off", "throw_in", "corner",    "goal_kick",
                                 "free_kick", "penalty",  "goal",     "half_time", "full_time"};

void write_header(std::ostream& csv) {
    csv << "seed";
    for (const char* side : side_names) {
        for (const char* figure : {"goals", "shots", "on_target", "passes", "passes_completed", "fouls",
                                   "corners", "possession"}) {
            csv << ',' << side << '_' << figure;
        }
    }
    csv << '\n';
}

void write_row(std::ostream& csv, std::uint64_t seed, const sim::Statistics& statistics) {
    csv << seed;
    for (int side = 0; side < 2; ++side) {
        const sim::TeamStatistics& team = statistics[side];
        for (const int figure : {team.goals, team.shots, team.on_target, team.passes, team.passes_completed,
                                 team.fouls, team.corners, sim::possession(statistics, side)}) {
            csv << ',' << figure;
        }
    }
    csv << '\n';
}

void write_sample(std::ostream& trace, int match, const replay::Snapshot& now) {
    const int tenths = now.tick * 10 / sim::ticks_per_second;
    const std::string moment = std::to_string(match) + ',' + std::to_string(tenths / 10) + '.' +
                               std::to_string(tenths % 10) + ',' + phase_names[static_cast<int>(now.phase)] +
                               ',';
    const glm::vec3& ball = now.ball.position;
    trace << moment << "ball,," << ball.x << ',' << ball.y << ',' << ball.z << '\n';
    for (const replay::Figure& player : now.players) {
        if (!player.present) continue;
        trace << moment << int{player.shirt} << ',' << side_names[player.team] << ',' << player.position.x
              << ',' << player.position.y << ",0\n";
    }
}

void require_written(std::ostream& stream, const std::string& name) {
    if (!stream.flush())
        throw std::runtime_error(name + ": cannot be written (" + std::generic_category().message(errno) +
                                 ")");
}

/// Plays a copy of the match into the replay file.
void save_match(play::Match match, const SimulateOptions& options) {
    const std::vector<data::Team> teams = data::load_teams(options.assets);
    replay::Recorder recorder(data::make_fixture(teams[0], teams[1], options.setup, replay::TimeOfDay::day));
    while (!play::finished(match)) {
        const sim::Events events = play::advance(match);
        recorder.record(play::snapshot(match), events);
    }
    data::save_replay(platform::from_utf8(options.replay_file), recorder.recording());
}

void trace_match(play::Match& match, int number, std::ostream& trace) {
    for (int tick = 0; !play::finished(match); ++tick) {
        if (tick % (sim::ticks_per_second / 10) == 0) write_sample(trace, number, play::snapshot(match));
        play::advance(match);
    }
}

}  // namespace

void simulate(const SimulateOptions& options, std::ostream& csv, std::ostream* progress) {
    if (options.matches < 1) throw std::runtime_error("The number of matches must be at least 1");
    if (options.setup.mode == sim::Mode::practice) throw std::runtime_error("Practice cannot be simulated");
    sim::Setup setup = options.setup;
    const play::Match first = play::start_match(setup);  // Refuses a bad setup before any file is touched.
    // Before any file is opened: with standard output closed, one would take its place.
    write_header(csv);
    require_written(csv, "The results");
    if (!options.replay_file.empty()) save_match(first, options);

    std::optional<std::ofstream> trace;
    if (!options.trace_file.empty()) {
        trace.emplace(platform::from_utf8(options.trace_file), std::ios::binary);
        *trace << std::fixed << std::setprecision(2) << "match,time,phase,entity,team,x,y,z\n";
        require_written(*trace, options.trace_file);
    }
    for (int done = 0; done < options.matches; ++done, ++setup.seed) {
        // The count is rubbed out before each row, since both may go to the same terminal.
        const std::string count =
            "Match " + std::to_string(done + 1) + " of " + std::to_string(options.matches);
        if (progress != nullptr) *progress << count << '\r' << std::flush;
        play::Match match = play::start_match(setup);
        if (trace) trace_match(match, done + 1, *trace);
        play::play_to_end(match);
        if (progress != nullptr) *progress << std::string(count.size(), ' ') << '\r' << std::flush;
        if (trace) require_written(*trace, options.trace_file);
        write_row(csv, setup.seed, play::statistics(match));
        require_written(csv, "The results");
    }
}

}  // namespace rotofoot::app
