#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "game/controls/controller.hpp"
#include "game/replay/snapshot.hpp"

namespace rotofoot::screens {

enum class Skill : std::uint8_t { run, turn, sprint, pass, lob, shoot, bend, slide, tackle, switch_player };

struct Lesson {
    Skill skill;
    std::optional<controls::Control> control;  // Nothing when it is done by aiming.
    std::string_view prompt;
    std::string_view prompt_without_mouse;  // Where that differs.
    bool with_ball = true;
};

inline constexpr auto lessons = std::to_array<Lesson>({
    {Skill::run, controls::Control::up, "Run with the ball"},
    {Skill::turn, std::nullopt, "Circle it round you: you face the cursor", "Turn right round"},
    {Skill::sprint, controls::Control::sprint, "Hold it as you run, to sprint"},
    {Skill::pass, controls::Control::pass, "Face your team-mate and tap, to pass"},
    {Skill::lob, controls::Control::pass, "Hold, then let go, to lob"},
    {Skill::shoot, controls::Control::shoot, "Hold for power, let go to shoot"},
    {Skill::bend, controls::Control::shoot, "Shoot, then sweep the mouse to bend it",
     "Shoot, then steer aside to bend it"},
    {Skill::tackle, controls::Control::shoot, "Get close to him and press, to tackle", {}, false},
    {Skill::slide, controls::Control::slide, "Run at the ball and slide", {}, false},
    {Skill::switch_player, controls::Control::pass, "Without the ball, it switches player", {}, false},
});

/// How far someone has got with one lesson.
struct Effort {
    float done = 0;        // 1 is enough.
    glm::vec2 kicked{};    // The way the last shot left the boot.
    float since_shot = 0;  // Seconds.
};

/// One frame of practice, as the coach sees it.
struct Observation {
    const replay::Snapshot& before;
    const replay::Snapshot& after;
    std::span<const sim::Event> events;
    const controls::Controller& controller;
    float seconds = 0;
};

void judge(Effort& effort, Skill skill, const Observation& seen);

}  // namespace rotofoot::screens
