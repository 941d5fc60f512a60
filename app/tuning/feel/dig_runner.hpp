#pragma once

#include <functional>

#include "app/authoring/jobs/job_control.hpp"
#include "app/runtime/player.hpp"
#include "app/tuning/feel/dig.hpp"
#include "app/tuning/feel/model_player.hpp"

namespace sandsweep::feel {

// A simulated player gives up after this many swipes, or sooner if they have stopped helping.
inline constexpr int kPatience = 120;

// Throws InputError for water with no silt.
void require_pile(const Preset& preset);

// Of the tool that players start with, in shorter sides.
double brush_radius(const Settings& settings);

// The texels that players look at: a grid over the prize.
struct SampleGrid {
  RevealMask mask;
  Rect area;
  int stride = 1;
  Grid<uint8_t> on_prize;

  [[nodiscard]] Point texel(int x, int y) const { return {area.left + x * stride, area.top + y * stride}; }
};

// A pile that is dug again and again, by the runtime that ships.
class DigRunner {
 public:
  // Throws InputError for water with no silt.
  DigRunner(const Preset& preset, const JobControl& control);

  // These throw Cancelled.
  Dig dig(const PlayerId& id, int patience = kPatience);
  Dig replay(const Gesture& gesture);
  // Replays it, and tells what covered the prize at each of `ticks`, which ascend, until the dig was over.
  void watch(const Gesture& gesture, std::span<const int64_t> ticks,
             const std::function<void(size_t index, std::span<const Patch> sand)>& seen);

  [[nodiscard]] const SampleGrid& spots() const { return spots_; }
  [[nodiscard]] bool any_prize_in_the_floor() const;

 private:
  struct Observation {
    std::vector<Patch> patches;
    double sand = 0;  // On the prize.
  };

  Dig begin();
  void play_until(int64_t tick, Dig& dig);
  void play_out(Dig& dig);
  [[nodiscard]] bool over() const;
  Observation look(Grid<int>& times_covered);
  void wait_for_clouds(Dig& dig);
  // Takes up the tool that suits what was seen, and aims it.
  Swipe decide(ModelPlayer& model, Observation& seen, Dig& dig);

  const JobControl& control_;
  Player player_;
  SampleGrid spots_;
};

}  // namespace sandsweep::feel
