#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/controls/controller.hpp"
#include "game/replay/snapshot.hpp"

namespace rotofoot::ui {
class Painter;
}

namespace rotofoot::screens {

struct Session;

/// Room for the name of a control, such as "W A S D", with no allocation.
using KeyNames = std::array<char, 64>;

/// What a device's control is called on screen. `up` stands for all four ways of moving.
std::string_view control_name(const Session& session, controls::Device device, controls::Control control,
                              KeyNames& room);

/// A bit for each control that the first person is using now as its hint says, as data::Progress::hints_used
/// stores them.
std::uint32_t controls_in_use(const controls::Controller& controller, const replay::Snapshot& moment);

struct KeyHint {
    std::string_view key;
    std::string_view action;
};

/// In the top right corner. The heading may be empty.
void draw_hint_card(const ui::Painter& painter, std::string_view heading, std::span<const KeyHint> keys);

/// A small label at the top of a frozen picture, with the keys worth trying on it.
void draw_pause_label(const ui::Painter& painter, const Session& session);

/// Says what to press when play is waiting for the person in `seat`. Returns whether it is.
bool draw_set_piece_hint(const ui::Painter& painter, const Session& session, controls::Device device,
                         const replay::Snapshot& moment, int seat);

void draw_unused_controls(const ui::Painter& painter, const Session& session, controls::Device device);

}  // namespace rotofoot::screens
