#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/simd_dispatch.hpp"
#include "sim/sand/cpu/bristle_profile.hpp"
#include "sim/sand/solver.hpp"

// The passes of a tick, on vectors. Their twins are in shaders/sand/.
namespace sandsweep::sand::cpu {

// What each texel of one line sends in a hop. There is room before and after the line for the longest hop.
struct PacketBuffer {
  // The first fields are the amounts for each direction and number of strides. They are zero between hops.
  static constexpr int kAlong = 2 * kMostStrides;
  static constexpr int kAside = kAlong + 1;
  static constexpr int kFields = kAside + 1;
  static constexpr int kRowMargin = kMostStrides * stride_of(kMaxLevels - 1);
  static constexpr int kRowPitch = kMaxCanvasSide + 2 * kRowMargin + kTileWidth;

  uint16_t* row;
  uint16_t* column;
};

// The state, one plane a component. Each plane has a margin between its rows, and one extra row, of
// texels that are full and still. Sand can neither enter nor leave them.
struct Planes {
  static constexpr int kMargin = kTileWidth;

  uint16_t* resting;
  uint16_t* moving;
  int16_t* vx;
  int16_t* vy;
  uint16_t* loose;
  uint16_t* mask;

  // What slump will add once the neighbours have read the state. They are zero between ticks.
  uint16_t* more_resting;
  uint16_t* more_moving;
  PacketBuffer packets;

  int pitch;
  int height;

  [[nodiscard]] ptrdiff_t row(int y) const { return ptrdiff_t{pitch} * (y < 0 || y >= height ? height : y); }
};

// Each `area` starts on a tile's left edge. A kernel may run on to the next tile's.
struct Kernels {
  SimdTarget target;
  // Sets a bit in `slid`, which has a word for each row of tiles, for each tile that needs committing.
  void (*slump)(Planes planes, Rect area, const TickPlan& plan, uint64_t* slid);
  void (*commit_slump)(Planes planes, Rect tile);
  void (*count_down)(Planes planes, Rect area);  // The loose timers.
  void (*make_profile)(uint32_t bristle_key, int bristles, BristleProfile& profile);
  void (*touch)(Planes planes, Contact brush, const BristleProfile& profile, int theta, uint32_t salt);
  // These two return how much sand they did away with.
  int64_t (*wipe)(Planes planes, Contact brush, const BristleProfile& profile, uint32_t salt);
  int64_t (*blow)(Planes planes, Gust gust, uint32_t salt);
  // No sand may hop out of these two's areas.
  void (*hop_across)(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt);
  void (*hop_down)(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt);
  void (*settle)(Planes planes, Rect area, const Rules& rules, const TickPlan& plan, Tally& tally);
  int (*count_uncovered)(Planes planes, Rect tile, int clear_below, int prize_bits);
};

// Every build of the kernels that this processor can run: fastest last. Where the tests are
// built, the first is scalar.
std::vector<const Kernels*> available_kernels();

}  // namespace sandsweep::sand::cpu
