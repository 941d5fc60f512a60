#pragma once

#include <cstdint>

namespace sandsweep {

// As sandsweep.h numbers them. Among the sounds, a later one matters more.
enum class CueKind : uint8_t { kScrape, kCrack, kPrizeTouch, kGlimpse, kRecognised, kComplete, kPulse };

const char* name_of(CueKind kind);

// A sound to play once, or a pulse of the phone's motor. sandsweep.h gives the units.
struct Cue {
  int64_t tick = 0;
  CueKind kind = CueKind::kScrape;
  int prize = -1;
  float strength = 1;
  float pitch = 1;
  float seconds = 0;

  bool operator==(const Cue&) const = default;
};

// The brushing loop, which always plays.
struct LoopCue {
  float level = 0;
  float pitch = 1;
  int material = 0;

  bool operator==(const LoopCue&) const = default;
};

// What a tool meets in one sweep, as its medium says.
struct Footing {
  float loudness = 1;  // At full speed.
  float pitch = 1;
  float least_speed = 0;  // The share of full speed at which it sounds while it is held still.
  float grating = 0;      // From 0 to 1: how hard the ground is that it drags over.
  float breaking = 0;     // Likewise, of the ground that it breaks.
  int material = 0;
  int bare_prize = -1;
};

}  // namespace sandsweep
