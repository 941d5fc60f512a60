#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/sand/solver.hpp"

// The passes of a tick, on vectors. Their twins are in shaders/sand/.
namespace sandsweep::sand::cpu {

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

  // Results that must not replace the state until the neighbours have read it.
  uint16_t* spare_resting;
  uint16_t* spare_moving;
  int16_t* spare_vx;
  int16_t* spare_vy;

  int pitch;
  int height;

  [[nodiscard]] ptrdiff_t row(int y) const { return ptrdiff_t{pitch} * (y < 0 || y >= height ? height : y); }
};

// Each `area` starts on a tile's left edge. A kernel may run on to the next tile's.
struct Kernels {
  const char* name;
  void (*slump)(Planes planes, Rect area, const TickPlan& plan);  // Into the spare planes.
  void (*commit_slump)(Planes planes, Rect area);
  void (*touch)(Planes planes, const Contact& contact, const Rules& rules, uint32_t salt);
  // These two return how much sand they did away with.
  int64_t (*wipe)(Planes planes, const Contact& contact, const Rules& rules, uint32_t salt);
  int64_t (*blow)(Planes planes, Gust gust, uint32_t salt);
  void (*hop_across)(Planes planes, Rect area, const Rules& rules, int level,
                     uint32_t salt);  // Into the spare.
  void (*hop_down)(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt);  // And back.
  void (*settle)(Planes planes, Rect area, const Rules& rules, const TickPlan& plan, Tally& tally);
  int (*count_uncovered)(Planes planes, Rect tile, int clear_below, int prize_bits);
};

// Every build of the kernels that this processor can run: scalar first, fastest last.
std::vector<const Kernels*> available_kernels();

}  // namespace sandsweep::sand::cpu
