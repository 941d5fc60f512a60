#pragma once

#include <vector>

#include "app/runtime/player.hpp"

namespace sandsweep {

// What a take sounds and feels like.
struct CueTrack {
  // Takes all that the player has to give, which it works out from the first call on.
  static std::vector<Cue> poll(Player& player);

  // Runs on to `tick`, with the cues that have come since the last call.
  void extend(int64_t tick, const LoopCue& now, const std::vector<Cue>& fresh);
  void drop_after(int64_t tick);
  // Silence, beyond its end.
  [[nodiscard]] LoopCue loop_at(int64_t tick) const;

  std::vector<LoopCue> loop;  // At each tick, from 0.
  std::vector<Cue> cues;
};

}  // namespace sandsweep
