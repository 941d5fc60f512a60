#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "app/authoring/sound/clip.hpp"
#include "app/runtime/cues/cue.hpp"

namespace sandsweep::editor {

inline constexpr int kMixRate = 48000;

// One channel. It keeps its own rate, since resampling it beforehand would open a loop's seam.
struct Recording {
  std::vector<float> samples;
  int rate = kMixRate;

  [[nodiscard]] double length() const { return static_cast<double>(samples.size()); }
  [[nodiscard]] double seconds() const { return length() / rate; }
};
using Waveform = std::shared_ptr<const Recording>;

// Plays cues as a game would: a loop whose gain and speed glide, and sounds over it.
class Mixer {
 public:
  // It must not be empty. What is sounding plays on as it was, but for the loop.
  void set_sound(size_t sound, Waveform waveform);
  // It holds for a moment only, so that a window that has stopped drawing falls silent.
  void set_loop(const LoopCue& loop);
  // With too many at once, the oldest gives way.
  void play(size_t sound, float gain, float pitch);
  void stop_sounds() { voices_.clear(); }

  void render(std::span<float> out);

 private:
  struct Voice {
    Waveform waveform;
    float gain = 0;
    float pitch = 1;
    double at = 0;

    // Past its last sample it heads for its first.
    float next();
    [[nodiscard]] bool over() const { return at >= waveform->length(); }
  };

  std::array<Waveform, kSoundNames.size()> sounds_;
  std::vector<Voice> voices_;
  Voice loop_;
  LoopCue aim_;
  int held_for_ = 0;  // In samples.
};

// The sound of a cue that is no pulse.
constexpr size_t sound_of(CueKind kind) { return kLoopSound + 1 + static_cast<size_t>(kind); }

}  // namespace sandsweep::editor
