#pragma once

#include <optional>

#include "app/runtime/cues/cue.hpp"

namespace sandsweep {

// Gives out the pulses that go with sounds, far enough apart to be told apart. A host starts one when it gets
// it, so they are spaced as they are taken, and only the most important waits its turn.
class Pulses {
 public:
  // The dig's ticks go on from this one. The last pulse's quiet still holds.
  void begin(int64_t tick);
  // The tick that the host's own clock has reached. A dig that is catching up runs faster than that.
  void note_clock(int64_t tick) { clock_ = tick; }

  void offer(const Cue& sound, float haptics);
  std::optional<Cue> take(int64_t tick);

 private:
  [[nodiscard]] bool waits_at(int64_t tick) const;

  Cue waiting_{.strength = 0};  // With its sound's tick and kind.
  int64_t clock_ = 0;
  int64_t free_from_ = 0;
};

}  // namespace sandsweep
