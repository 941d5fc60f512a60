#include "app/tuning/timeline/cue_track.hpp"

#include <algorithm>

namespace sandsweep {

std::vector<Cue> CueTrack::poll(Player& player) {
  std::vector<Cue> fresh;
  while (const std::optional<Cue> cue = player.poll_cue()) fresh.push_back(*cue);
  return fresh;
}

void CueTrack::extend(int64_t tick, const LoopCue& now, const std::vector<Cue>& fresh) {
  loop.resize(static_cast<size_t>(tick) + 1, now);
  for (const Cue& cue : fresh) {
    // A player that goes on from a keyframe cannot know of a prize that was touched and covered again.
    const auto same_touch = [&cue](const Cue& other) {
      return other.kind == cue.kind && other.prize == cue.prize;
    };
    if (cue.kind != CueKind::kPrizeTouch || std::ranges::none_of(cues, same_touch)) cues.push_back(cue);
  }
}

void CueTrack::drop_after(int64_t tick) {
  loop.resize(static_cast<size_t>(tick + 1));
  std::erase_if(cues, [tick](const Cue& cue) { return cue.tick > tick; });
}

LoopCue CueTrack::loop_at(int64_t tick) const {
  return static_cast<size_t>(tick) < loop.size() ? loop[static_cast<size_t>(tick)] : LoopCue();
}

}  // namespace sandsweep
