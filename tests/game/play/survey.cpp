#include "tests/game/play/survey.hpp"

#include <vector>

#include "game/sim/geometry.hpp"
#include "game/sim/pitch.hpp"

namespace rotofoot::play {
namespace {

/// The samples at the end of a trail that fit a square 10 m across. Any circle of 5 m fits one, so this
/// errs on the strict side.
int samples_in_one_place(const std::vector<sim::vec2>& trail) {
    sim::vec2 low = trail.back();
    sim::vec2 high = low;
    int count = 0;
    for (auto place = trail.rbegin(); place != trail.rend(); ++place, ++count) {
        low = {std::min(low.x, place->x), std::min(low.y, place->y)};
        high = {std::max(high.x, place->x), std::max(high.y, place->y)};
        if (high.x - low.x > 10 || high.y - low.y > 10) break;
    }
    return count;
}

void add_sample(Survey& survey, const replay::Snapshot& now, std::vector<sim::vec2>& trail) {
    ++survey.samples;
    if (now.phase != sim::Phase::play) {
        trail.clear();
        return;
    }
    ++survey.in_play;
    const sim::vec2 ball = sim::flat(now.ball.position);
    const auto near = std::ranges::count_if(now.players, [&](const replay::Figure& player) {
        return player.present && sim::within(player.position, ball, 4);
    });
    if (near >= 5) ++survey.crowded;
    trail.push_back(ball);
    survey.longest_stay = std::max(survey.longest_stay, samples_in_one_place(trail) / 10.0);
}

void add_result(Survey& survey, const Match& match) {
    ++survey.matches;
    if (statistics(match)[0].goals + statistics(match)[1].goals == 0) ++survey.goalless;
    if (winner(match)) ++(winner(match) == 0 ? survey.home_wins : survey.away_wins);
    for (const sim::TeamStatistics& team : statistics(match)) {
        survey.goals += team.goals;
        survey.own_goals += team.own_goals;
        survey.shots += team.shots;
        survey.on_target += team.on_target;
        survey.passes += team.passes;
        survey.passes_completed += team.passes_completed;
        survey.fouls += team.fouls;
        survey.corners += team.corners;
        for (const sim::Shot& shot : team.shot_map) {
            if (shot.outcome == sim::ShotOutcome::goal && shot.place.x < 0) ++survey.goals_from_own_half;
        }
    }
}

}  // namespace

std::string fault_in(const replay::Snapshot& now, const sim::Pitch& pitch) {
    // Written so that a NaN is outside.
    const auto inside = [&](float x, float y) {
        return std::abs(x) <= pitch.half_length + pitch.run_off &&
               std::abs(y) <= pitch.half_width + pitch.run_off;
    };
    const glm::vec3& ball = now.ball.position;
    if (!inside(ball.x, ball.y) || std::isnan(ball.z) || ball.z < 0 || ball.z > 30)
        return "the ball left the stadium";
    for (const replay::Figure& player : now.players) {
        if (player.present && !inside(player.position.x, player.position.y))
            return "a player left the stadium";
    }
    const bool waiting = now.phase != sim::Phase::play && now.phase != sim::Phase::full_time;
    if (waiting && now.phase_seconds > 9) return "a restart is stuck";
    return now.tick > 900 * sim::ticks_per_second ? "the match does not end" : "";
}

void add_matches(Survey& survey, sim::Setup setup, int matches) {
    const sim::Pitch pitch = sim::pitch_for(setup);
    for (int i = 0; i < matches && survey.fault.empty(); ++i, ++setup.seed) {
        Match match = start_match(setup);
        std::vector<sim::vec2> trail;
        while (!finished(match)) {
            for (int tick = 0; tick < sim::ticks_per_second / 10; ++tick) advance(match);
            const replay::Snapshot now = snapshot(match);
            add_sample(survey, now, trail);
            const std::string fault = fault_in(now, pitch);
            if (fault.empty()) continue;
            survey.fault =
                fault + " at tick " + std::to_string(now.tick) + " of seed " + std::to_string(setup.seed);
            return;
        }
        add_result(survey, match);
    }
}

}  // namespace rotofoot::play
