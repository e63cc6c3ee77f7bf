#include "game/app/desktop.hpp"

#include <chrono>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include "engine/gfx/convert.hpp"

namespace rotofoot::app {
namespace {

using Seconds = std::chrono::duration<double>;

/// How often a paused or hidden game looks for input.
constexpr double resting_period = 0.025;

double now() {
    return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

sound::Volumes volumes_of(const data::Settings& settings) {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    const auto& [master, effects, crowd, music] = settings.volumes;
    return {share(master), share(effects), share(crowd), share(music), settings.mute};
}

}  // namespace

Desktop::Desktop(screens::Game& game, int scale) : game_(game), window_(wanted_mode(), scale) {
    adopt_layout(game.session, events_.layout());
}

platform::WindowMode Desktop::wanted_mode() const {
    const data::Settings& settings = game_.session.settings;
    const bool playing = game_.screens.back()->activity() == screens::Activity::playing;
    return {settings.resolution, settings.fullscreen, settings.vsync,
            playing ? platform::Pointer::captured : platform::Pointer::shown};
}

void Desktop::start_slow_devices() {
    speaker_.emplace([this](std::span<audio::Frame> out) { soundscape_.render(out); });
    if (!speaker_->is_open()) std::fprintf(stderr, "rotofoot: %s\n", speaker_->failure().c_str());
    events_.start_gamepads();
    attempt(game_.session, [&] { window_.set_icon(data::load_picture(game_.session.assets, "icon.png")); });
}

void Desktop::show() {
    const gfx::Palette palette = draw(game_);
    const auto [first_row, pitch] = window_.lock();
    gfx::expand(game_.frame, palette, first_row, pitch);
    times_.drawn = now();
    window_.present();
}

void Desktop::sound(const sound::Cues& cues) {
    bool silent = false;
    {
        const std::scoped_lock lock(*speaker_);
        soundscape_.play(cues, volumes_of(game_.session.settings));
        silent = soundscape_.silent();
    }
    speaker_->set_paused(silent);
    for (int pad = 0; pad < input::max_pads; ++pad) {
        const float strength = game_.session.rumble[pad];
        if (strength > 0 && game_.session.settings.rumble) events_.rumble(pad, strength);
    }
}

bool Desktop::frame(float seconds) {
    screens::Session& session = game_.session;
    times_.started = now();
    begin_frame(input_, seconds);
    events_.poll(input_);
    if (input_.touched && session.layout != events_.layout()) adopt_layout(session, events_.layout());

    sound::Cues cues;
    if (!events_.hidden() || input_.touched) advance(game_, input_, seconds, cues);
    if (game_.screens.empty()) return false;
    window_.set_mode(wanted_mode());
    window_.set_title("Rotofoot: ", game_.screens.back()->title());

    // The frame after the last animated one is drawn too, so that what faded is wholly gone.
    const bool stale = std::exchange(was_animated_, is_animated(game_)) || was_animated_ || input_.touched;
    shown_ = stale && !events_.hidden();
    if (shown_) show();
    times_.presented = now();
    if (shown_) {
        add_frame_time(game_.frame_times, {seconds, static_cast<float>(times_.drawn - times_.started),
                                           static_cast<float>(times_.presented - times_.drawn)});
    }
    if (!speaker_) start_slow_devices();
    sound(cues);
    return true;
}

void Desktop::run() {
    platform::Pacer pacer{.next_start = now()};
    for (times_.started = now(); frame(static_cast<float>(now() - times_.started));) {
        if (shown_) {
            schedule(pacer, times_, window_.refresh_period(), window_.synced());
        } else {
            pacer.next_start = now() + resting_period;
        }
        std::this_thread::sleep_for(Seconds(pacer.next_start - now()));
    }
}

}  // namespace rotofoot::app
