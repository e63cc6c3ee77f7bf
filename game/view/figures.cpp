#include "game/view/figures.hpp"

#include "game/view/maths.hpp"

namespace rotofoot::view {
namespace {

using sim::Action;

constexpr float metres_per_cycle = 4.4F;  // Two paces.
constexpr float walking_speed = 0.7F;
constexpr float running_speed = 4.2F;

int frame_at(Animation animation, float share) {
    const int frames = sheet_of(animation).frames;
    return std::clamp(static_cast<int>(share * static_cast<float>(frames)), 0, frames - 1);
}

/// `wanted`, but no further from `facing` than the angle whose cosine is `limit`.
glm::vec2 turned_at_most(glm::vec2 facing, glm::vec2 wanted, float limit) {
    if (glm::dot(facing, wanted) >= limit) return wanted;
    const glm::vec2 side = quarter_turn(facing);
    return facing * limit + side * std::copysign(std::sqrt(1 - limit * limit), glm::dot(side, wanted));
}

void pose_legs(Puppet& puppet, const replay::Figure& figure, double seconds) {
    const float speed = glm::length(figure.velocity);
    if (speed < walking_speed) {
        puppet.legs_frame =
            frame_at(Animation::idle, cycle(seconds, 0.5, static_cast<float>(figure.shirt) * 0.37F));
        return;
    }
    // Someone who runs away from where he faces is back-pedalling: his legs point forwards and cycle
    // backwards.
    const glm::vec2 heading = figure.velocity / speed;
    const float way = glm::dot(heading, figure.facing) < -0.35F ? -1 : 1;
    const float phase = cycle(figure.stride, way / metres_per_cycle);
    puppet.legs = speed < running_speed ? Animation::walk : Animation::run;
    puppet.legs_frame = frame_at(puppet.legs, phase);
    puppet.legs_facing = turned_at_most(figure.facing, heading * way, 0.1F);
    if (speed > 2 * walking_speed) puppet.silhouette = frame_at(Animation::run, phase);
}

void pose_body(Puppet& puppet, const replay::Figure& figure, glm::vec2 ball, double seconds) {
    const auto play = [&](Animation animation, float share) {
        puppet.body = animation;
        puppet.body_frame = frame_at(animation, share);
    };
    const auto stand = [&](Stance stance) { puppet.silhouette = static_cast<int>(stance); };
    const auto hop = [](float share) { return std::max(0.0F, 4 * share * (1 - share)); };
    const float progress = figure.progress;
    const float beat = cycle(seconds, 1.8, static_cast<float>(figure.shirt) * 0.37F);
    switch (figure.action) {
        case Action::run:
            if (figure.keeper && puppet.legs != Animation::run && glm::distance(ball, figure.position) < 20)
                play(Animation::ready, beat);
            break;
        case Action::kick:
        case Action::tackle:
            play(figure.action == Action::kick ? Animation::kick : Animation::tackle, progress);
            stand(Stance::kicking);
            break;
        case Action::header:
            play(Animation::header, progress);
            puppet.lift = 0.8F * hop(0.3F + 0.7F * progress);
            break;
        case Action::slide:
        case Action::fall:
            play(figure.action == Action::slide ? Animation::slide : Animation::fall, progress);
            puppet.lying = true;
            break;
        case Action::throw_in:
            play(Animation::throw_in, progress);
            stand(progress < 0.4F ? Stance::arms_up : Stance::still);
            break;
        case Action::celebrate:
            play(Animation::celebrate, beat);
            stand(Stance::arms_up);
            puppet.lift = puppet.legs == Animation::run ? 0 : 0.6F * hop(beat);
            break;
        case Action::dive_left:
        case Action::dive_right:
            play(Animation::dive, progress);
            puppet.mirrored = figure.action == Action::dive_left;
            puppet.lying = true;
            puppet.lift = 0.6F * hop(progress / 0.55F);
            break;
        case Action::hold: play(Animation::hold, 0); break;
        case Action::despair: play(Animation::despair, cycle(seconds, 0.6)); break;
    }
}

float size_of(const Puppet& puppet) {
    return 1 + 0.16F * puppet.lift;
}

Cutout::Placed place_body(const Lens& lens, const Wardrobe& wardrobe, const Puppet& puppet, glm::vec2 at) {
    Cutout::Placed body =
        wardrobe[puppet.body].at(puppet.body_frame).place(lens, at, puppet.facing, size_of(puppet));
    if (puppet.mirrored) body.pose.y_axis *= -1;
    return body;
}

/// It fades in as the picture becomes fine enough to read it. Before that it would only muddy the shirt.
void draw_number(const Pen& pen, const Wardrobe& wardrobe, const Puppet& puppet, glm::vec2 at,
                 const gfx::SpriteColours& colours) {
    const float opacity = ease(19, 26, pen.lens.scale);
    if (opacity <= 0 || puppet.number < 1 || puppet.number > number_sheet.columns) return;
    const Cutout::Placed number =
        wardrobe.numbers.at(puppet.number - 1).place(pen.lens, at, puppet.facing, size_of(puppet));
    draw_sprite(pen.canvas, number.sprite, colours, number.pose, opacity);
}

}  // namespace

Puppet pose_figure(const replay::Figure& figure, glm::vec2 ball, double seconds) {
    Puppet puppet{.position = figure.position,
                  .facing = figure.facing,
                  .legs_facing = figure.facing,
                  .number = figure.shirt};
    pose_legs(puppet, figure, seconds);
    puppet.body = puppet.legs;
    puppet.body_frame = puppet.legs_frame;
    pose_body(puppet, figure, ball, seconds);

    // He glances at the ball, less and less as it goes behind him, so that his head never snaps round.
    const glm::vec2 to_ball = unit_or(ball - figure.position, figure.facing);
    const float interest =
        figure.action == Action::run ? 0.8F * ease(-0.9F, 0, glm::dot(to_ball, figure.facing)) : 0;
    puppet.gaze = unit_or(figure.facing + to_ball * interest, figure.facing);
    return puppet;
}

void add_shadow(gfx::ShadowLayer& shadows, const Pen& pen, const Wardrobe& wardrobe, const Puppet& puppet,
                glm::vec2 fall) {
    const gfx::Quality quality = pen.canvas.quality;
    const glm::vec2 foot = puppet.position + fall * puppet.lift;
    const float strength = 1 - 0.55F * puppet.shade;
    if (puppet.lying) {
        const Cutout::Placed body = place_body(pen.lens, wardrobe, puppet, foot + fall * 0.5F);
        return shadows.add(body.sprite, body.pose, quality, strength);
    }
    // The light sees him from one of eight sides. Five are drawn, and the rest are their mirror images, in
    // which the other leg leads.
    glm::vec2 across = quarter_turn(glm::normalize(fall));
    const glm::vec2 facing = puppet.legs_facing;
    int column = puppet.silhouette;
    if (glm::dot(facing, across) < 0) {
        constexpr int paces = sheet_of(Animation::run).frames;
        across *= -1;
        if (column < paces) column = (column + paces / 2) % paces;
    }
    const float away = std::clamp(glm::dot(facing, glm::normalize(fall)), -1.0F, 1.0F);
    const float scale = pen.lens.scale / silhouette_pixels_per_metre;
    // Figures are broader than life, and a long shadow of that breadth would be a blot.
    const float breadth = 1 - 0.3F * ease(0.5F, 0.9F, glm::length(fall));
    shadows.add(wardrobe.silhouettes.at(column, 2 - rounded(std::asin(away) * 4 / pi)),
                {pen.lens(foot), pen.lens.turn(across) * scale * breadth, pen.lens.turn(-fall) * scale},
                quality, strength);
}

void draw_puppet(const Pen& pen, const Wardrobe& wardrobe, const Puppet& puppet) {
    const gfx::SpriteColours& colours = puppet.looks->colours[rounded(2 * puppet.shade)];
    const float size = size_of(puppet);
    if (sheet_of(puppet.body).layers != Layers::whole) {
        draw_placed(pen.canvas,
                    wardrobe[puppet.legs]
                        .at(puppet.legs_frame, 1)
                        .place(pen.lens, puppet.position, puppet.legs_facing, size),
                    colours);
    }
    draw_placed(pen.canvas, place_body(pen.lens, wardrobe, puppet, puppet.position), colours);

    const std::optional<glm::vec2> neck = wardrobe[puppet.body].at(puppet.body_frame).neck();
    if (!neck) return;
    // Where the neck is says how the head is tipped: far behind is on his back, far ahead is on his front.
    const glm::vec2 offset =
        puppet.facing * neck->x + quarter_turn(puppet.facing) * (puppet.mirrored ? -neck->y : neck->y);
    Tilt tilt = glm::length(*neck) > 0.72F ? Tilt::face_down : Tilt::level;
    if (neck->x < -0.35F) tilt = Tilt::face_up;
    if (tilt == Tilt::level && !puppet.lying && neck->x > -0.05F) {
        draw_number(pen, wardrobe, puppet, puppet.position + (offset - puppet.facing * 0.48F) * size,
                    colours);
    }
    const glm::vec2 gaze = tilt == Tilt::face_down ? glm::normalize(offset) : puppet.gaze;
    const Cutout& head = wardrobe.heads.at(puppet.looks->hair_style, static_cast<int>(tilt));
    draw_placed(pen.canvas, head.place(pen.lens, puppet.position + offset * size, gaze, size), colours);
}

}  // namespace rotofoot::view
