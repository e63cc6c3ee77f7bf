#include "game/sound/soundscape.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audio/block.hpp"
#include "engine/audio/limiter.hpp"
#include "engine/audio/resample.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/synth.hpp"
#include "game/sound/crowd.hpp"
#include "game/sound/effects.hpp"
#include "game/sound/tune.hpp"

namespace rotofoot::sound {
namespace {

using audio::Block;
using audio::SlowBlock;
using audio::Stereo;

/// The mix has ended when no source plays and it has stayed this faint for longer than any reflection takes.
constexpr float faint_peak = 1e-4F;
constexpr int faint_blocks_to_end = 150;

/// Leaves room above the tune for the menus and for a match behind it.
constexpr float tune_level = 0.7F;

/// Cues can come from a damaged replay, and one NaN would stay in the reverberation for good.
float within(float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

/// Squaring makes equal steps of a slider sound about equal.
float slider_gain(float position) {
    const float safe = within(position, 0, 1);
    return safe * safe;
}

}  // namespace

struct Soundscape::Mix {
    audio::Synth effects;
    Crowd crowd;
    Tune tune;

    audio::Fader master_fader{0.03F, 0.03F};
    audio::Fader effects_fader{0.03F, 0.03F};
    audio::Fader crowd_fader{0.4F, 0.35F};
    audio::Fader tune_fader{0.03F, 0.5F};

    audio::Reverb reverb{1.7F};
    Stereo<audio::Upsampler> upsamplers;
    audio::Limiter limiter;

    std::uint32_t random = 0x6C8E9CF5U;
    int faint_blocks = 0;
    bool ended = true;

    Stereo<Block> block;
    int frames_used = audio::block_frames;

    [[nodiscard]] bool has_source() const {
        return !effects.idle() || !crowd_fader.closed() || !tune_fader.closed();
    }
    Stereo<Block> render_sources();
    void render_block();
    void end();
};

Stereo<Block> Soundscape::Mix::render_sources() {
    audio::Bus bus;
    Stereo<SlowBlock> people;
    const audio::Ramp effects_gain = effects_fader.next();
    if (!effects.idle()) {
        audio::Bus played;
        effects.render(played);
        mix(bus, played, effects_gain);
    }
    if (!crowd_fader.closed()) {
        const Crowd::Sound sound = crowd.render();
        const audio::Ramp gain = crowd_fader.next();
        mix(bus, sound.instruments, gain);
        mix(people, sound.people, gain);
    }
    if (!tune_fader.closed()) mix(bus, tune.render(), tune_fader.next());

    const SlowBlock sent = audio::downsample(bus.send);
    Stereo<SlowBlock> into_stadium{sent, sent};
    mix(into_stadium, people, {1.3F, 1.3F});
    Stereo<SlowBlock> distant = reverb.reflect(into_stadium);
    mix(distant, people, {0.6F, 0.6F});
    mix(bus.direct, {upsamplers.left.next(distant.left), upsamplers.right.next(distant.right)});
    return bus.direct;
}

void Soundscape::Mix::render_block() {
    block = {};
    frames_used = 0;
    if (ended) return;
    faint_blocks = has_source() || limiter.peak() > faint_peak ? 0 : faint_blocks + 1;
    if (master_fader.closed() || faint_blocks >= faint_blocks_to_end) {
        end();
        return;
    }
    mix(block, limiter.next(render_sources()), master_fader.next());
}

/// Forgets every tail, so that none comes back when the sound does.
void Soundscape::Mix::end() {
    effects.clear();
    crowd_fader.jump(0);
    tune_fader.jump(0);
    reverb.clear();
    upsamplers = {};
    limiter = {};
    faint_blocks = 0;
    ended = true;
}

Soundscape::Soundscape() : mix_(std::make_unique<Mix>()) {}

Soundscape::~Soundscape() = default;

void Soundscape::play(const Cues& cues, const Volumes& volumes) {
    Mix& mix = *mix_;
    const float master_gain = volumes.mute ? 0 : slider_gain(volumes.master);
    const float effects_gain = slider_gain(volumes.effects);
    const float crowd_gain = slider_gain(volumes.crowd) * within(cues.crowd_level, 0, 1);
    const float tune_gain = cues.tune ? tune_level * slider_gain(volumes.music) : 0;
    if (mix.ended) {
        // Fading in would blunt the first sound, and there is nothing yet to click.
        mix.master_fader.jump(master_gain);
        mix.effects_fader.jump(effects_gain);
    }
    mix.master_fader.aim(master_gain);
    if (master_gain == 0) return;

    if (crowd_gain > 0 && mix.crowd_fader.closed()) mix.crowd.settle();
    if (tune_gain > 0 && mix.tune_fader.closed()) mix.tune.rewind();
    mix.effects_fader.aim(effects_gain);
    mix.crowd_fader.aim(crowd_gain);
    mix.tune_fader.aim(tune_gain);
    mix.crowd.set_mood(within(cues.excitement, 0, 1), within(cues.crowd_pan, -1, 1));
    for (const Cue& asked : cues.effects()) {
        const Cue cue{asked.effect, within(asked.strength, 0, 1), within(asked.pan, -1, 1)};
        if (effects_gain > 0) play_effect(mix.effects, cue, mix.random);
        if (crowd_gain > 0) mix.crowd.react(cue);
    }
    if (mix.has_source()) mix.ended = false;
}

void Soundscape::render(std::span<audio::Frame> out) {
    Mix& mix = *mix_;
    while (!out.empty()) {
        if (mix.frames_used == audio::block_frames) mix.render_block();
        const int count =
            static_cast<int>(std::min<std::size_t>(out.size(), audio::block_frames - mix.frames_used));
        const int first = mix.frames_used;
        for (int i = 0; i < count; ++i) out[i] = {mix.block.left[first + i], mix.block.right[first + i]};
        mix.frames_used += count;
        out = out.subspan(count);
    }
}

bool Soundscape::silent() const {
    return mix_->ended;
}

}  // namespace rotofoot::sound
