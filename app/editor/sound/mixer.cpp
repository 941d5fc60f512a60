#include "app/editor/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep::editor {
namespace {

constexpr size_t kMostVoices = 16;
constexpr int kLoopHold = kMixRate * 3 / 10;
// The loop takes about a frame to follow, so that its steps do not click.
constexpr float kLoopGlide = 1 / (0.012F * kMixRate);

// Leaves all but the loudest samples as they are, and never passes 1.
float limited(float sample) {
  constexpr float kKnee = 0.8F;
  const float over = std::abs(sample) - kKnee;
  return over <= 0 ? sample : std::copysign(kKnee + (1 - kKnee) * std::tanh(over / (1 - kKnee)), sample);
}

}  // namespace

float Mixer::Voice::next() {
  const std::vector<float>& samples = waveform->samples;
  const auto whole = static_cast<size_t>(at);
  const auto part = static_cast<float>(at - static_cast<double>(whole));
  at += static_cast<double>(pitch) * waveform->rate / kMixRate;
  return gain * std::lerp(samples[whole], samples[(whole + 1) % samples.size()], part);
}

void Mixer::set_sound(size_t sound, Waveform waveform) {
  if (sound == kLoopSound) loop_ = {waveform};
  sounds_.at(sound) = std::move(waveform);
}

void Mixer::set_loop(const LoopCue& loop) {
  aim_ = {loop.level, loop.level > 0 ? loop.pitch : aim_.pitch};
  held_for_ = kLoopHold;
}

void Mixer::play(size_t sound, float gain, float pitch) {
  if (!sounds_.at(sound)) return;
  std::erase_if(voices_, [](const Voice& voice) { return voice.over(); });
  // Ten prizes that come out together are one sound, not one ten times as loud.
  const auto same = [&](const Voice& voice) { return voice.waveform == sounds_[sound] && voice.at == 0; };
  if (std::ranges::any_of(voices_, same)) return;
  if (voices_.size() == kMostVoices) voices_.erase(voices_.begin());
  voices_.push_back({sounds_[sound], gain, pitch});
}

void Mixer::render(std::span<float> out) {
  for (float& sample : out) {
    float sum = 0;
    held_for_ = std::max(held_for_ - 1, 0);
    const float level = held_for_ > 0 ? aim_.level : 0;
    loop_.gain += (level - loop_.gain) * kLoopGlide;
    if (level == 0 && loop_.gain < 1e-5F) loop_.gain = 0;
    loop_.pitch += (aim_.pitch - loop_.pitch) * kLoopGlide;
    if (loop_.waveform && loop_.gain > 0) {
      sum = loop_.next();
      if (loop_.over()) loop_.at = std::fmod(loop_.at, loop_.waveform->length());
    }
    for (Voice& voice : voices_) sum += voice.over() ? 0 : voice.next();
    sample = limited(sum);
  }
}

}  // namespace sandsweep::editor
