#pragma once

#include <array>
#include <optional>

#include "app/runtime/cues/pulses.hpp"
#include "app/runtime/medium.hpp"
#include "app/runtime/saved_dig.hpp"

namespace sandsweep {

// Works out a dig's sounds and pulses. It only reads the dig, and never allocates.
class CueMaker {
 public:
  // Until one of these is called, a player need not call the others.
  void want_loop() { wants_loop_ = true; }
  void want_cues(Medium& medium);
  [[nodiscard]] bool wanted() const { return wants_loop_ || wants_cues_; }

  // The dig has been replaced. What has already happened in the new one makes no cue.
  void begin(Medium& medium);
  // Before each step, with its touches.
  void feel(Medium& medium, const TouchTracker& tracker, float haptics);
  // The tick that the host's own clock has reached.
  void note_clock(int64_t tick) { pulses_.note_clock(tick); }

  [[nodiscard]] LoopCue loop(int64_t tick) const;
  // The oldest sound, or else a pulse that may start now. A prize's events go by its payoff, or else by the
  // `scene`'s, and all else by `haptics`.
  std::optional<Cue> poll(Medium& medium, std::span<const Prize> prizes, const Payoff& scene, float haptics);

 private:
  // Scrapes and cracks are dropped beyond this, which leaves room for every prize's four sounds.
  static constexpr size_t kMostGroundSounds = 16;
  static constexpr int64_t kLongAgo = -1000;

  void feel_ground(const Footing& footing, float speed, int64_t tick, float haptics);
  void touch_prize(size_t prize, int64_t tick, float haptics);
  void find_touched_prizes(const Medium& medium, float haptics);
  void add(const Cue& sound, float haptics);

  bool wants_loop_ = false;
  bool wants_cues_ = false;

  LoopCue loop_;
  int64_t loop_tick_ = 0;
  int64_t worked_at_ = kLongAgo;
  int64_t scraped_at_ = kLongAgo;

  std::array<int64_t, kMaxBuried> uncovered_{};
  uint32_t touched_ = 0;  // A bit for each prize.
  EventsPolled heard_;

  std::array<Cue, kMostGroundSounds + 4 * kMaxBuried> sounds_{};
  size_t sound_count_ = 0;
  Pulses pulses_;
};

// In shorter sides of the canvas a second.
double speed_of(const Sweep& sweep, Size canvas);

}  // namespace sandsweep
