#include "engine/audio/synth.hpp"

#include <algorithm>
#include <span>

namespace rotofoot::audio {

void Synth::play(Instrument instrument, const Note& note) {
    for (const Tone& tone : instrument) {
        seed_ += 0x9E3779B9U;
        start(Voice(tone, note, seed_));
    }
}

void Synth::start(const Voice& voice) {
    if (count_ == voices_.size()) return;
    Voice* faintest = nullptr;
    int sounding = 0;
    for (Voice& other : std::span(voices_).first(count_)) {
        if (other.giving_way()) continue;
        ++sounding;
        if (faintest == nullptr || other.importance() < faintest->importance()) faintest = &other;
    }
    if (sounding >= polyphony) {
        if (faintest->importance() >= voice.importance()) return;
        faintest->give_way();
        drop_finished();
    }
    voices_[count_++] = voice;
}

void Synth::render(Bus& bus) {
    for (Voice& voice : std::span(voices_).first(count_)) voice.render(bus);
    drop_finished();
}

void Synth::drop_finished() {
    const auto used = std::span(voices_).first(count_);
    const auto end =
        std::remove_if(used.begin(), used.end(), [](const Voice& voice) { return !voice.active(); });
    count_ = static_cast<std::size_t>(end - used.begin());
}

}  // namespace rotofoot::audio
