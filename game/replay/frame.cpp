#include "game/replay/frame.hpp"

#include <algorithm>
#include <cmath>

namespace rotofoot::replay {
namespace {

/// How a real number is kept: as a whole count of steps.
struct Scale {
    float steps_per_unit;
    float low, high;
    bool glides;
};

// Positions are kept to 4 mm: half a pixel at 1920x1080 in a close-up.
constexpr Scale place_scale{256, -100, 100, true};
constexpr Scale detour_scale{256, -200, 200, false};
constexpr Scale landing_scale{32, -100, 100, false};
constexpr Scale speed_scale{8, -200, 200, false};
constexpr Scale roll_scale{128, -1e5F, 1e5F, true};
constexpr Scale stride_scale{64, 0, 1e5F, true};
constexpr Scale angle_scale{64, -4, 4, false};
constexpr Scale share_scale{64, 0, 1, false};
constexpr Scale progress_scale{128, 0, 1, true};
constexpr Scale clock_scale{sim::ticks_per_second, 0, 1e5F, true};

Column column_of(const Scale& scale) {
    return {static_cast<std::int32_t>(scale.low * scale.steps_per_unit),
            static_cast<std::int32_t>(scale.high * scale.steps_per_unit), scale.glides};
}

// The lists below are the one definition of a row. They are walked with each of these three visitors.

struct Describer {
    std::array<Column, frame_columns> columns{};
    std::size_t next = 0;

    void real(float, const Scale& scale) { columns.at(next++) = column_of(scale); }
    void whole(auto, Column column) { columns.at(next++) = column; }
};

struct Packer {
    Row row{};
    std::size_t next = 0;

    void real(float value, const Scale& scale) {
        const float kept = std::isnan(value) ? 0 : std::clamp(value, scale.low, scale.high);
        row[next++] = static_cast<std::int32_t>(std::lround(kept * scale.steps_per_unit));
    }
    void whole(auto value, Column column) {
        row[next++] = std::clamp(static_cast<std::int32_t>(value), column.low, column.high);
    }
};

struct Unpacker {
    const Row& row;
    std::size_t next = 0;

    void real(float& value, const Scale& scale) {
        value = static_cast<float>(row[next++]) / scale.steps_per_unit;
    }
    template <typename Whole>
    void whole(Whole& value, Column) {
        value = static_cast<Whole>(row[next++]);
    }
};

constexpr Column up_to(auto last) {
    return {0, static_cast<std::int32_t>(last)};
}
constexpr Column player_or_none{-1, sim::max_players - 1};

void visit_vector(auto& visitor, auto& vector, const Scale& scale) {
    for (int axis = 0; axis < vector.length(); ++axis) visitor.real(vector[axis], scale);
}

void visit_figure(auto& visitor, Figure& figure) {
    for (bool* flag : {&figure.present, &figure.keeper, &figure.booked}) visitor.whole(*flag, up_to(1));
    visitor.whole(figure.team, up_to(1));
    visitor.whole(figure.shirt, up_to(99));
    visitor.whole(figure.action, up_to(sim::Action::despair));
    visitor.real(figure.progress, progress_scale);
    visit_vector(visitor, figure.position, place_scale);
    visit_vector(visitor, figure.velocity, speed_scale);
    visitor.real(figure.stride, stride_scale);
    float angle = std::atan2(figure.facing.y, figure.facing.x);
    visitor.real(angle, angle_scale);
    figure.facing = {std::cos(angle), std::sin(angle)};
}

void visit_ball(auto& visitor, Ball& ball) {
    visit_vector(visitor, ball.position, place_scale);
    visit_vector(visitor, ball.velocity, speed_scale);
    visit_vector(visitor, ball.rolled, roll_scale);
    visitor.real(ball.turn, roll_scale);
    visitor.whole(ball.owner, player_or_none);
    bool lands = ball.landing.has_value();
    glm::vec2 landing = ball.landing.value_or(glm::vec2{});
    visitor.whole(lands, up_to(1));
    visit_vector(visitor, landing, landing_scale);
    if (lands) ball.landing = landing;
}

void visit_seat(auto& visitor, Seat& seat) {
    visitor.whole(seat.player, player_or_none);
    visitor.whole(seat.pass_target, player_or_none);
    for (float* share : {&seat.shot_charge, &seat.lob_charge, &seat.stamina})
        visitor.real(*share, share_scale);
}

void visit_team(auto& visitor, Snapshot& snapshot, int team) {
    visitor.whole(snapshot.score[team], up_to(255));
    std::uint64_t& scored = snapshot.shoot_out.scored[team];
    visitor.whole(snapshot.shoot_out.taken[team], up_to(64));
    for (int shift = 0; shift < 64; shift += 16) {
        auto bits = static_cast<std::uint16_t>(scored >> shift);
        visitor.whole(bits, up_to(0xFFFF));
        scored |= std::uint64_t{bits} << shift;
    }
}

void visit_frame(auto& visitor, Frame& frame) {
    Snapshot& snapshot = frame.snapshot;
    visitor.whole(snapshot.tick, {0, 1 << 28, true});
    visitor.whole(snapshot.phase, up_to(sim::Phase::full_time));
    visitor.whole(snapshot.period, up_to(sim::Period::shoot_out));
    visitor.real(snapshot.phase_seconds, clock_scale);
    visitor.real(snapshot.seconds_left, clock_scale);
    visitor.whole(snapshot.restart_team, up_to(1));
    visitor.whole(snapshot.home_attacks_right, up_to(1));
    for (const int team : {0, 1}) visit_team(visitor, snapshot, team);
    visit_ball(visitor, snapshot.ball);
    for (glm::vec3& detour : frame.ball_detour) visit_vector(visitor, detour, detour_scale);
    for (Figure& player : snapshot.players) visit_figure(visitor, player);
    visit_figure(visitor, snapshot.referee);
    for (Seat& seat : snapshot.seats) visit_seat(visitor, seat);
}

}  // namespace

const std::array<Column, frame_columns>& columns() {
    static const auto described = [] {
        Describer describer;
        Frame frame;
        visit_frame(describer, frame);
        return describer.columns;
    }();
    return described;
}

Row pack(Frame frame) {
    Packer packer;
    visit_frame(packer, frame);
    return packer.row;
}

Frame unpack(const Row& row) {
    Unpacker unpacker{row};
    Frame frame;
    visit_frame(unpacker, frame);
    return frame;
}

}  // namespace rotofoot::replay
