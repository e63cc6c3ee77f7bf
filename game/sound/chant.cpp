#include "game/sound/chant.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "engine/audio/pattern.hpp"

namespace rotofoot::sound {
namespace {

struct Round {
    std::string_view drum;
    std::string_view claps;
    audio::Pattern song;
};

constexpr Round rounds[]{
    {"X..X..X.........", "........X.X.X...", {}},
    {"X...X...X...X.X.", "....X.......X...",
     "A-3 === === C-4 D-4 === === === C-4 === A-3 === G-3 === ... ..."},
    {"X.X.....X.X.....", "....X.......X.X.", {}},
    {"X...X...X.X.X...", "..........X.X...",
     "E-4 === === === C-4 === === D-4 C-4 === ... ... ... ... ... ..."},
};

constexpr int chant_step_blocks = 150;
constexpr int chant_bar_blocks = chant_step_blocks * audio::Pattern::steps;
constexpr int chant_blocks = 4 * chant_bar_blocks;

constexpr audio::Tone terrace_drum[]{
    {.hz = {150, 74, 0.02F},
     .gain = 0.13F,
     .envelope = {.attack = 0.003F, .release = 0.4F},
     .modulator = {1.59F, {1.8F, 0.4F, 0.04F}},
     .send = 0.9F},
};

}  // namespace

void Chant::advance(bool calm, audio::Synth& synth) {
    clapping_ = std::max(clapping_ - audio::block_seconds / 0.06F, 0.0F);
    note_blocks_left_ = std::max(note_blocks_left_ - 1, 0);
    if (block_ < 0) {
        if (calm) ++block_;
        return;
    }
    const bool going = calm && block_ < chant_blocks;
    fervour_ = std::min(fervour_ + audio::block_seconds / (going ? 2.5F : -1.2F), 1.0F);
    if (fervour_ <= 0) {
        fervour_ = 0;
        ++count_;
        block_ = -static_cast<int>(audio::random_between(random_, 5, 12) / audio::block_seconds);
        return;
    }
    if (block_ % chant_step_blocks == 0 && block_ <= chant_blocks) play_step(synth);
    ++block_;
}

void Chant::play_step(audio::Synth& synth) {
    const Round& round = rounds[count_ % std::size(rounds)];
    const int step = block_ % chant_bar_blocks / chant_step_blocks;
    if (round.drum[step] == 'X')
        synth.play(terrace_drum, {.gain = 0.5F + 0.5F * fervour_, .pan = 0.6F * side()});
    if (round.claps[step] == 'X') clapping_ = fervour_;
    if (const auto entry = round.song.at(step)) {
        note_.hz = 440 * audio::semitones(static_cast<float>(entry->key));
        note_.vowel = entry->length > 2 ? vowels::oh : vowels::eh;
        note_blocks_left_ = entry->length * chant_step_blocks - 40;
    }
}

Cry Chant::song() const {
    if (!rounds[count_ % std::size(rounds)].song.at(0)) return {};
    return {.share = fervour_,
            .loudness = note_blocks_left_ > 0 ? 0.58F : 0.16F,
            .effort = 0.5F,
            .hz = note_.hz,
            .unison = 1,
            .vowel = note_.vowel};
}

}  // namespace rotofoot::sound
