#pragma once

#include <array>
#include <cstdint>

#include "sim/core/rect.hpp"
#include "sim/reveal/settings.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

inline constexpr int kMaxLevels = 5;
inline constexpr int kBrushRadius = 16384;  // The brush's radius in its own coordinates.

using ByStratum = std::array<int, kMaxStrata>;

// What model 2 adds to the rules. The layout is that of `Digging` in shaders/sand/tick.glsl.
struct Digging {
  ByStratum cut{};  // The share of the tool's bite that it takes out of each stratum while that is packed.
  ByStratum drag_keep{};
  ByStratum edge_step{};  // The steepest stable rise over one texel.

  int loose_gain = 1;   // The tool lifts this many times as much of loose sand.
  int loose_share = 0;  // The inverse of that.
  int bridging = 0;     // The share of sheltered sand that it cannot reach.
  int blade = 0;        // Half its length along the stroke, if that is less than its radius of kBrushRadius.

  int wall_reach = 0;  // How far ahead moving sand feels the floor, in texels.
  int wall_rise = 0;   // The rise over that which stops the slowest.
  int wall_gain = 0;   // How much more it takes for each unit of speed, out of 8.
  int edge_reach = 0;  // How far from an open edge sand slides straight off, in texels.
};

// The settings as the integers that both solvers use. Shares are out of 65536.
struct Rules {
  Rules(const Physics& physics, Size canvas_size, DigTool in_hand = DigTool::kSoftBrush,
        const RevealSettings& reveal = {});

  Size canvas;
  uint32_t seed;
  bool open_edges;
  bool wipe;
  bool excavates;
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
  int theta;         // Out of kQuarterTurn.
  int bristles;      // Out of 256.
  int throw_spread;  // How much faster than the brush it may throw, out of 256.

  int landing_rate;   // A quarter of the share that lands per unit of speed, times 65536.
  int landing_reach;  // The speed at which all of it lands.
  int skip_speed;  // Faster sand skips over the ground: speed beyond this counts a quarter toward landing, or
                   // in model 2 nothing.
  int landing_bias;  // A speed added in flight, so that slow sand lands gradually.
  int surviving_share;
  int loss_threshold;
  int repose_step;  // The steepest stable rise over one texel, times 16.
  int clear_below;

  Digging digging;
  ByStratum repose_steps{};  // As `repose_step`.
  int blower_speed = 0;
  int piece_width = 0;  // Of what the pick breaks, in 1/16 texel.
};

}  // namespace sandsweep::sand
