#include "game/screens/attract/demo.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "game/screens/attract/cards.hpp"
#include "game/screens/attract/timeline.hpp"
#include "game/sim/tuning.hpp"
#include "game/sound/cues.hpp"
#include "game/view/hud.hpp"

namespace rotofoot::screens::attract {
namespace {

MatchPlan demo_plan(const Session& session, std::uint64_t seed, int loop) {
    constexpr std::array turfs{sim::Turf::dry, sim::Turf::dry, sim::Turf::wet, sim::Turf::dry,
                               sim::Turf::icy};
    view::Chance chance(static_cast<std::uint32_t>(seed));
    const int count = static_cast<int>(session.teams.size());
    const int first = chance.below(count);
    const data::Team& home = session.teams[first];
    const data::Team& away = session.teams[(first + 1 + chance.below(count - 1)) % count];
    MatchPlan plan{
        .setup = {.seed = seed,
                  .turf = turfs[loop % turfs.size()],
                  .teams = {team_setup(home, sim::Level::hard), team_setup(away, sim::Level::normal)}}};
    plan.fixture = make_fixture(home, away, plan.setup, static_cast<replay::TimeOfDay>(loop % 3));
    return plan;
}

/// After a goal everyone is put back for the kick-off, so the picture dips to black over that cut.
float darkness_at_cut(const replay::Snapshot& snapshot) {
    constexpr float dip = 0.3F;
    constexpr float goal_ends = float{sim::tuning::goal_ticks} / sim::ticks_per_second;
    if (snapshot.phase == sim::Phase::goal)
        return Span{goal_ends - dip, goal_ends - 0.02F}.eased(snapshot.phase_seconds);
    return snapshot.phase == sim::Phase::kick_off ? 1 - Span{0, dip}.eased(snapshot.phase_seconds) : 0;
}

/// The camera closes in and tilts, so that the grass and the lines are resampled too.
view::Camera comparing_camera(view::Camera camera, const Demo& demo, float clock) {
    const float closeness = comparison.presence(clock, 2);
    camera.centre = glm::mix(camera.centre, demo.close_up, closeness);
    camera.zoom *= std::exp2(1.1F * closeness);
    camera.angle += closeness * 0.22F * std::cos(3 * comparison.share(clock));
    return camera;
}

/// The divider comes in from the left, swings about the middle, and leaves so that `chosen` fills the screen.
void draw_comparison(const ui::Painter& painter, const view::Scene& scene, gfx::Quality chosen, float clock) {
    const gfx::Canvas& canvas = painter.canvas();
    const auto [width, height] = canvas.surface.size();
    const float off_screen = chosen == gfx::Quality::filtered ? -0.25F : 1.25F;
    const float swinging = 0.5F + 0.2F * std::sin((clock - comparison.from) * 1.26F);
    const auto split = static_cast<int>(std::lerp(off_screen, swinging, comparison.presence(clock, 2.5F)) *
                                        static_cast<float>(width));
    const int left = std::clamp(split, 0, width);
    draw_scene(canvas.with(gfx::Quality::nearest), scene, {0, 0, left, height});
    draw_scene(canvas.with(gfx::Quality::filtered), scene, {left, 0, width - left, height});
    draw_divider(painter, split);
}

}  // namespace

Demo start_demo(Session& session, std::uint64_t seed, int loop) {
    const MatchPlan plan = demo_plan(session, seed, loop);
    LiveMatch live = start_live_match(plan);
    Broadcast broadcast = start_broadcast(session, plan.fixture, live.latest);
    stage_for(session, plan.fixture);
    return {std::move(live), std::move(broadcast)};
}

void advance(Demo& demo, const Session& session, const Tick& tick, float clock) {
    run_for(demo.live, tick.seconds);
    const replay::Snapshot moment = shown_moment(demo.live);
    if (moment.phase == sim::Phase::kick_off && demo.broadcast.moment.phase != moment.phase) {
        demo.broadcast.follower = start_following(framing_of(session, demo.broadcast), moment);
        demo.close_up = moment.ball.position;
    }
    show_next(demo.broadcast, session, moment, demo.live.events, tick.seconds, tick.cues);
    // Under a card or in a cross-fade, a goal's flash would look like a fault.
    if (!watching.contains(clock)) demo.broadcast.effects.flash = 0;
    const glm::vec2 ball(demo.broadcast.moment.ball.position);
    demo.close_up = glm::mix(ball, demo.close_up, std::exp(-3 * tick.seconds));
    // The crowd comes up as the camera comes down, and stays under the tune.
    tick.cues.crowd_level *= 0.6F * (dive.eased(clock) - fade_to_title.eased(clock - loop_seconds));
}

Drawn draw_demo(Session& session, const Demo& demo, gfx::Surface frame, float clock) {
    view::Scene scene = scene_of(session, demo.broadcast);
    const ui::Painter painter({frame, scene.stage.colours, session.settings.quality}, session.fonts);
    if (clock < dive.to) scene.camera = dive_camera(scene.stage.framing, scene.camera, dive.share(clock));
    if (comparison.contains(clock)) {
        scene.camera = comparing_camera(scene.camera, demo, clock);
        draw_comparison(painter, scene, session.settings.quality, clock);
    } else {
        draw_scene(painter.canvas(), scene);
    }
    if (watching.contains(clock)) {
        const ui::Painter hud = painter.faded(watching.presence(clock, 0.6F));
        view::draw_scoreboard(hud, scene.stage.fixture, scene.snapshot);
        draw_banner(hud, scene);
    }
    if (controls_card.contains(clock))
        draw_controls_card(painter.faded(controls_card.presence(clock, 0.5F)), session);
    draw_corner_prompt(painter, session, clock);
    Drawn drawn = drawn_from(scene);
    drawn.shown = faded(drawn.shown, {}, darkness_at_cut(scene.snapshot));
    return drawn;
}

}  // namespace rotofoot::screens::attract
