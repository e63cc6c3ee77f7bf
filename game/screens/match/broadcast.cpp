#include "game/screens/match/broadcast.hpp"

#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {

Broadcast start_broadcast(const Session& session, const replay::Fixture& fixture,
                          const replay::Snapshot& first) {
    return {fixture, first, view::start_following({fixture.pitch, session.fonts.screen()}, first)};
}

view::Framing framing_of(const Session& session, const Broadcast& broadcast) {
    return {broadcast.fixture.pitch, session.fonts.screen()};
}

void show_next(Broadcast& broadcast, const Session& session, const replay::Snapshot& moment,
               std::span<const sim::Event> events, float seconds, sound::Cues& cues) {
    const view::Framing framing = framing_of(session, broadcast);
    broadcast.moment = moment;
    for (const sim::Event& event : events) react(broadcast.effects, broadcast.fixture, event);
    follow(broadcast.follower, framing, moment, seconds);
    advance(broadcast.effects, broadcast.fixture, moment, seconds);
    clear_radar_from_play(broadcast.effects, framing, broadcast.follower.camera, moment, seconds);
    cue_match(cues, moment, events, broadcast.follower.camera.centre.x, broadcast.fixture.pitch);
}

const view::Stage& stage_for(Session& session, const replay::Fixture& fixture) {
    if (!session.stage || session.stage->fixture != fixture ||
        session.stage->framing.screen != session.fonts.screen()) {
        // What is not on screen goes first, so that the peak of memory is one scene's.
        session.stage.reset();
        session.scenery.reset();
        data::finish_loading();
        session.stage =
            std::make_shared<view::Stage>(view::make_stage(session.assets, fixture, session.fonts));
        data::finish_loading();
    }
    return *session.stage;
}

view::Scene scene_of(Session& session, const Broadcast& broadcast) {
    const view::Camera& steady = broadcast.follower.camera;
    return {stage_for(session, broadcast.fixture), broadcast.moment, broadcast.effects,
            session.settings.shake ? shaken(steady, broadcast.effects) : steady};
}

ui::Painter draw_pitch(const Session& session, const view::Scene& scene, gfx::Surface frame) {
    const gfx::Canvas canvas{frame, scene.stage.colours, session.settings.quality};
    draw_scene(canvas, scene);
    return {canvas, session.fonts};
}

}  // namespace rotofoot::screens
