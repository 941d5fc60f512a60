#pragma once

#include <cstdint>

#include "sim/core/rect.hpp"
#include "sim/reveal/settings.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

inline constexpr int kMaxLevels = 5;

// The settings as the integers that both solvers use. Shares are out of 65536.
struct Rules {
  Rules(const Physics& physics, Size canvas_size, DigTool in_hand = DigTool::kSoftBrush,
        const RevealSettings& reveal = {});

  Size canvas;
  uint32_t seed;
  bool open_edges;
  bool wipe;
  DigTool tool;

  int level_count;    // Flow hops with strides of 1, 4, 16 and so on, this many at most.
  int velocity_bits;  // One texel a tick is 1 << velocity_bits.
  int slowest_launch;
  int fastest_launch;
  int flick_speed;
  int gust_speed;
  int stop_speed;
  int drag_keep;

  int radius;  // In 1/256 texel.
  int halo;    // How far past the brush sand is loosened, likewise.
  int bite;
  int theta;     // Out of kQuarterTurn.
  int bristles;  // Out of 256.

  int landing_rate;   // A quarter of the share that lands per unit of speed, times 65536.
  int landing_reach;  // The speed at which all of it lands.
  int skip_speed;     // Faster sand skips over the ground: speed beyond this counts a quarter toward landing.
  int landing_bias;   // A speed added in flight, so that slow sand lands gradually.
  int surviving_share;
  int loss_threshold;
  int repose_step;  // The steepest stable rise over one texel, times 16.
  int clear_below;
};

}  // namespace sandsweep::sand
