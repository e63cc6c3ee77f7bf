#pragma once

#include <array>

#include "game/sim/setup.hpp"

// The numbers that set how the game feels. Metres, seconds and radians; whole numbers are ticks.
namespace rotofoot::sim::tuning {

inline constexpr float tick_seconds = 1.0F / ticks_per_second;

constexpr int ticks(float seconds) {
    return (static_cast<int>(seconds * 2 * ticks_per_second) + 1) / 2;
}

struct Surface {
    float grip;           // A player's acceleration.
    float slide_braking;  // Deceleration in a slide.
    float rolling_drag;   // Share of its speed that a rolling ball loses in a second.
    float bounce;         // Share of its fall that the ball gets back.
    float skid;           // Share of its pace that it keeps through a hard bounce.
};

/// By `Turf`.
inline constexpr std::array<Surface, 3> surfaces{{
    {.grip = 52, .slide_braking = 19, .rolling_drag = 0.75F, .bounce = 0.56F, .skid = 0.76F},
    {.grip = 38, .slide_braking = 13, .rolling_drag = 0.56F, .bounce = 0.38F, .skid = 0.9F},
    {.grip = 21, .slide_braking = 8, .rolling_drag = 0.36F, .bounce = 0.64F, .skid = 0.94F},
}};

// The ball.
inline constexpr float gravity = 20;  // Twice the real thing, to suit players who run at 8 m/s.
inline constexpr float air_drag = 0.18F;
inline constexpr float rolling_friction = 1.3F;
inline constexpr float top_ball_speed = 42;  // Under a radius a tick, so that it can skip through nothing.
inline constexpr float spin_decay = 0.9F;
inline constexpr float woodwork_radius = 0.12F;
inline constexpr float woodwork_bounce = 0.7F;
inline constexpr float boards_bounce = 0.4F;

// Running.
inline constexpr float run_speed = 8;
inline constexpr float sprint_speed = 10.4F;
inline constexpr float dribble_pace = 0.9F;
inline constexpr float backward_dribble_pace = 0.7F;
inline constexpr float stumble_pace = 0.4F;
inline constexpr float turn_rate = 20;
inline constexpr float sprint_seconds = 3;
inline constexpr float recovery_seconds = 6;
inline constexpr float second_wind = 0.3F;  // Stamina needed to sprint again once it has run out.

// Dribbling.
inline constexpr float carry_distance = 1.05F;
inline constexpr float orbit_rate = 8;
inline constexpr float touch_stride = 2.6F;  // Metres run between touches.
inline constexpr float touch_length = 0.4F;  // How far a touch sends the ball ahead.
inline constexpr float sprint_touch_stride = 4.6F;
inline constexpr float sprint_touch_length = 1.15F;
inline constexpr float lost_distance = 3.2F;

// Getting the ball. Reach is from the player's centre to the ball's.
inline constexpr float easy_reach = 1.45F;  // For a slow ball, or a team-mate's pass.
inline constexpr float hard_reach = 1.0F;
inline constexpr float block_reach = 0.75F;  // A shot has only his legs to hit.
inline constexpr float steal_reach = 0.85F;  // For taking it off a dribbler without a tackle.
inline constexpr float first_time_reach = 1.6F;
inline constexpr float control_speed = 21;  // Any faster, and the ball bounces off.
inline constexpr float shot_control_speed = 14;
inline constexpr float volley_height = 0.6F;
inline constexpr float header_height = 1.3F;
inline constexpr float chest_height = 1.7F;
inline constexpr float body_height = 2;
inline constexpr float jump_height = 2.6F;
inline constexpr int settle_ticks = ticks(0.35F);  // Nobody takes the ball from a player who has just won it.
inline constexpr int steal_ticks = ticks(0.55F);   // Until then it takes a tackle.
inline constexpr int stumble_ticks = ticks(0.7F);

// Kicking.
inline constexpr int full_charge_ticks = ticks(0.6F);
inline constexpr int tap_ticks = ticks(0.22F);  // A pass held longer is a lob.
inline constexpr int first_time_ticks = ticks(0.15F);
inline constexpr int kick_ticks = ticks(0.28F);
inline constexpr float first_time_power = 0.55F;
inline constexpr float soft_shot_speed = 23;
inline constexpr float hard_shot_speed = 34;
inline constexpr float soft_shot_lift = 3;
inline constexpr float hard_shot_lift = 7.6F;
inline constexpr float header_pace = 0.72F;
inline constexpr float back_heel_pace = 0.7F;
inline constexpr float shot_error = 0.012F;
inline constexpr float awkward_error = 0.04F;    // Added when kicking first time, at a sprint or off balance.
inline constexpr float pass_cone = 0.93F;        // Cosine of 21 degrees.
inline constexpr float rough_pass_cone = 0.74F;  // Cosine of 42 degrees.
inline constexpr float pass_arrival_speed = 12;
inline constexpr float top_pass_speed = 29;
inline constexpr float pass_lead = 0.8F;              // Share of the receiver's run that a pass allows for.
inline constexpr int stray_pass_ticks = ticks(2.2F);  // After this a pass is no longer anyone's.
inline constexpr float longest_lob = 36;
inline constexpr float longest_throw = 19;
inline constexpr int aftertouch_ticks = ticks(0.3F);
inline constexpr float top_spin = 26;   // Sideways acceleration.
inline constexpr float full_sweep = 5;  // Metres of sweep that give all of it.
inline constexpr float hard_shot_bend = 0.75F;
inline constexpr float pass_bend = 0.3F;  // Low, since the hand is already moving on to aim the next kick.

// Tackling.
inline constexpr int lunge_ticks = ticks(0.17F);
inline constexpr int tackle_ticks = ticks(0.5F);
inline constexpr float lunge_speed = 9;
inline constexpr float tackle_reach = 1.45F;
inline constexpr float charge_speed = 6.5F;  // Hitting a player's back any harder is a foul.
inline constexpr int glide_ticks = ticks(0.45F);
inline constexpr int slide_ticks = ticks(0.9F);
inline constexpr float slide_speed = 14;
inline constexpr float slide_boot = 0.8F;  // How far ahead of a sliding player his boot is.
inline constexpr float slide_reach = 0.95F;
inline constexpr int fall_ticks = ticks(0.9F);

// Keeping goal.
inline constexpr float hand_reach = 1.0F;
inline constexpr float hand_height = 2.7F;
inline constexpr float dive_speed = 5.6F;
inline constexpr float dive_stretch = 0.45F;
inline constexpr int leap_ticks = ticks(0.4F);
inline constexpr int dive_ticks = ticks(0.8F);
inline constexpr float catch_speed = 27;  // At the body. It falls to half of this at the fingertips.

// Stoppages.
inline constexpr int dead_ball_ticks = ticks(0.4F);
inline constexpr int ball_back_ticks = ticks(0.9F);
inline constexpr int set_piece_ticks = ticks(1.8F);  // No restart takes longer to be ready.
inline constexpr int kick_off_ticks = ticks(0.6F);
inline constexpr int patience_ticks = ticks(4);  // Then a person's restart takes itself.
inline constexpr int penalty_rounds_for_people = 25;
inline constexpr int goal_ticks = ticks(3);
inline constexpr int short_goal_ticks = ticks(1.4F);  // In practice and shoot-outs.
inline constexpr int half_time_ticks = ticks(2);
inline constexpr int added_ticks = ticks(5);  // The most that an attack may run on after time.
inline constexpr int golden_goal_ticks = ticks(60);
inline constexpr float free_kick_room = 5.5F;
inline constexpr float throw_in_room = 3.5F;

// Switching players.
inline constexpr int switch_rest_ticks = ticks(0.6F);
inline constexpr float switch_margin = 0.35F;  // Seconds by which a team-mate must be nearer to the ball.

/// How well the computer plays. Nothing here touches the physics.
struct Skill {
    int reaction;         // Between looks at the play.
    int keeper_reaction;  // To a shot.
    int first_thought;    // From getting the ball to knowing what to do with it.
    float misjudgement;   // Noise in the worth it sees in each choice.
    float aim_error;      // Radians.
    float keeper_error;   // Metres by which he misreads a shot.
    float stand_off;      // How far from the ball the presser waits for his moment.
    float bite;           // How often in a second that moment comes.
    float marking;        // 0 keeps to the formation, 1 sticks to the man.
    float reserve;        // The stamina below which it will not sprint without the ball.
};

/// By `Level`.
inline constexpr std::array<Skill, 3> skills{{
    {ticks(0.36F), ticks(0.3F), ticks(0.8F), 0.09F, 0.17F, 0.85F, 4.0F, 0.5F, 0.3F, 1},
    {ticks(0.2F), ticks(0.24F), ticks(0.55F), 0.035F, 0.08F, 0.55F, 3.0F, 1.1F, 0.55F, 0.3F},
    {ticks(0.17F), ticks(0.22F), ticks(0.47F), 0.025F, 0.06F, 0.4F, 2.8F, 1.4F, 0.62F, 0.2F},
}};

/// What a style prefers. The first three scale the worth of each choice on the ball.
struct Tactics {
    float passing = 1;
    float lobbing = 1;
    float dribbling = 1;
    float line = 0;       // Metres further up the pitch when defending.
    float runs = 0;       // Metres further up the pitch for forwards.
    float width = 1;      // Of the formation when attacking.
    float wing_play = 0;  // Extra worth of having the ball out wide.
    float pressing = 1;   // Scales `Skill::bite`.
};

/// By `Style`.
inline constexpr std::array<Tactics, 7> tactics{{
    {},
    {.passing = 1.1F, .lobbing = 0.85F, .dribbling = 0.92F, .runs = -1.5F},
    {.lobbing = 1.3F, .dribbling = 0.95F, .runs = 3},
    {.line = 5, .pressing = 1.8F},
    {.lobbing = 1.1F, .line = -6, .runs = 4, .pressing = 0.8F},
    {.lobbing = 1.15F, .width = 1.35F, .wing_play = 0.12F},
    {.passing = 0.92F, .lobbing = 0.9F, .dribbling = 1.12F},
}};

// The computer's habits, at every level.
inline constexpr float shooting_range = 25;
inline constexpr float long_shot_appetite = 0.25F;
inline constexpr float shot_appetite = 1.5F;
inline constexpr float pass_appetite = 0.9F;
inline constexpr int set_keeper_ticks = ticks(0.06F);  // How much sooner a keeper who is set reacts.
inline constexpr float swerve_reading = 0.25F;
inline constexpr float off_ball_agility = 3;  // Changes of full stick a second.
inline constexpr float slide_rate = 3.5F;     // Slides a second at a player who is getting away.
inline constexpr float rashness = 0.35F;      // Share of tackles made even with the man in the way.

}  // namespace rotofoot::sim::tuning
