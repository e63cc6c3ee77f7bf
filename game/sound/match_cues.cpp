#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>

#include "game/replay/snapshot.hpp"
#include "game/sim/events.hpp"
#include "game/sim/pitch.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::sound {
namespace {

using sim::EventKind;
using sim::Phase;

/// Never wholly in one ear, which is tiring on headphones.
float pan_of(float x, float listener_x) {
    constexpr float metres_to_the_side = 18;
    return 0.85F * std::clamp((x - listener_x) / metres_to_the_side, -1.0F, 1.0F);
}

/// From 0 to 1: how likely a goal looks at the end where the ball is.
float danger(const replay::Snapshot& snapshot, const sim::Pitch& pitch) {
    const replay::Ball& ball = snapshot.ball;
    const bool right_end = ball.position.x > 0;
    const glm::vec2 goal{right_end ? pitch.half_length : -pitch.half_length, 0};
    const float distance = glm::distance(glm::vec2(ball.position), goal);
    const float nearness = std::clamp(1.15F - distance / (0.9F * pitch.half_length), 0.0F, 1.0F);
    if (ball.owner < 0) {
        constexpr float shot_speed = 20;
        const float approach = (right_end ? ball.velocity.x : -ball.velocity.x) / shot_speed;
        return nearness * (0.65F + 0.35F * std::clamp(approach, -1.0F, 1.0F));
    }
    const bool home_has_it = ball.owner < sim::max_team_size;
    const bool attacking = (home_has_it == snapshot.home_attacks_right) == right_end;
    return nearness * (attacking ? 0.95F : 0.2F);
}

/// The least excitement there is when the next goal may settle the match.
float tension(const replay::Snapshot& snapshot) {
    if (snapshot.period == sim::Period::golden_goal || snapshot.period == sim::Period::shoot_out) return 0.3F;
    const bool close = std::abs(snapshot.score[0] - snapshot.score[1]) <= 1;
    if (snapshot.period != sim::Period::second_half || !close) return 0;
    constexpr float closing_seconds = 25;
    return 0.4F * std::clamp(1 - snapshot.seconds_left / closing_seconds, 0.0F, 1.0F);
}

float excitement_of(const replay::Snapshot& snapshot, const sim::Pitch& pitch) {
    const float waiting = std::min(snapshot.phase_seconds / 2, 1.0F);
    switch (snapshot.phase) {
        case Phase::play: return std::max(danger(snapshot, pitch), tension(snapshot));
        case Phase::goal: return 0.8F;
        case Phase::penalty: return 0.35F + 0.4F * waiting;
        case Phase::corner: return 0.3F + 0.3F * waiting;
        case Phase::free_kick:
        case Phase::throw_in: return std::max(0.5F * danger(snapshot, pitch), tension(snapshot));
        case Phase::kick_off: return 0.25F;
        case Phase::goal_kick: return tension(snapshot);
        case Phase::half_time:
        case Phase::full_time: return 0;
    }
    return 0;
}

std::optional<Effect> whistle_for(EventKind kind) {
    switch (kind) {
        case EventKind::whistle: return Effect::whistle;
        case EventKind::foul: return Effect::whistle_foul;
        case EventKind::half_time: return Effect::whistle_half_time;
        case EventKind::full_time: return Effect::whistle_full_time;
        default: return std::nullopt;
    }
}

/// A throw-in is announced as a pass, but no boot strikes the ball.
bool is_throw(const sim::Event& event, const replay::Snapshot& snapshot) {
    return event.kind == EventKind::pass && event.player >= 0 && event.player < sim::max_players &&
           snapshot.players[event.player].action == sim::Action::throw_in;
}

void cue_event(Cues& cues, const sim::Event& event, float pan) {
    const float strength = event.strength;
    switch (event.kind) {
        case EventKind::touch: cue(cues, Effect::touch, strength, pan); break;
        case EventKind::pass:
        case EventKind::lob: cue(cues, Effect::kick, 0.75F * strength, pan); break;
        case EventKind::shot: cue(cues, Effect::kick, 0.3F + 0.7F * strength, pan); break;
        case EventKind::header: cue(cues, Effect::header, strength, pan); break;
        case EventKind::tackle: cue(cues, Effect::tackle, strength, pan); break;
        case EventKind::slide: cue(cues, Effect::slide, strength, pan); break;
        case EventKind::bounce: cue(cues, Effect::bounce, strength, pan); break;
        case EventKind::net: cue(cues, Effect::net, strength, pan); break;
        case EventKind::boards: cue(cues, Effect::boards, strength, pan); break;
        case EventKind::woodwork:
            cue(cues, Effect::woodwork, strength, pan);
            cue(cues, Effect::ooh, 0.5F + 0.5F * strength);
            break;
        case EventKind::parry:
            cue(cues, Effect::parry, strength, pan);
            cue(cues, Effect::ooh, 0.3F + 0.4F * strength);
            break;
        case EventKind::catch_ball:
            cue(cues, Effect::catch_ball, strength, pan);
            cue(cues, Effect::applause, 0.5F * strength);
            break;
        case EventKind::goal:
        case EventKind::own_goal: cue(cues, Effect::roar); break;
        case EventKind::near_miss: cue(cues, Effect::ooh, 0.9F); break;
        case EventKind::foul:
            cue(cues, Effect::tackle, 1, pan);
            cue(cues, Effect::boo, 0.45F);
            break;
        case EventKind::yellow_card: cue(cues, Effect::boo, 0.75F); break;
        case EventKind::red_card: cue(cues, Effect::boo); break;
        case EventKind::half_time: cue(cues, Effect::applause, 0.7F); break;
        case EventKind::full_time:
            cue(cues, Effect::roar, 0.6F);
            cue(cues, Effect::applause);
            break;
        case EventKind::whistle: break;
    }
}

}  // namespace

void cue_match(Cues& cues, const replay::Snapshot& snapshot, std::span<const sim::Event> events,
               float listener_x, const sim::Pitch& pitch) {
    cues.crowd_level = 1;
    cues.excitement = excitement_of(snapshot, pitch);
    cues.crowd_pan = std::clamp(snapshot.ball.position.x / pitch.half_length, -1.0F, 1.0F);

    // The referee has one whistle, so the gravest call of the frame is the one he blows.
    std::optional<Effect> whistle;
    for (const sim::Event& event : events) {
        const float pan = pan_of(event.position.x, listener_x);
        if (is_throw(event, snapshot)) {
            cue(cues, Effect::touch, event.strength, pan);
        } else {
            cue_event(cues, event, pan);
        }
        whistle = std::max(whistle, whistle_for(event.kind));
    }
    if (!whistle) return;
    const float breath = *whistle == Effect::whistle ? 0.65F : 1;
    cue(cues, *whistle, breath, 0.6F * pan_of(snapshot.referee.position.x, listener_x));
}

}  // namespace rotofoot::sound
