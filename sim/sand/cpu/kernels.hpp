#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/simd_dispatch.hpp"
#include "sim/sand/cpu/bristle_profile.hpp"
#include "sim/sand/solver.hpp"

// The passes of a tick, on vectors. Their twins are in shaders/sand/.
namespace sandsweep::sand::cpu {

// A strip is one row of a tile. Sets of them have a word for each row of the canvas, and a bit for each
// column.
constexpr uint64_t strip_bit(int x) { return uint64_t{1} << (x / kTileWidth); }
constexpr uint64_t strips_between(int left, int right) {
  assert(left >= 0 || left >= right);
  return left >= right ? 0 : strip_bit(right - 1) * 2 - strip_bit(left);
}

// What texels send in a hop. Each field is a row, with room on both sides for the longest hop.
struct Post {
  // The amounts for each way and number of strides, and then minus their sum. These are zero between hops.
  static constexpr int kForward = 0;
  static constexpr int kBackward = kMostStrides;
  static constexpr int kSent = 2 * kMostStrides;
  static constexpr int kAlong = kSent + 1;
  static constexpr int kAside = kAlong + 1;
  static constexpr int kFields = kAside + 1;
  static constexpr int kMargin = kMostStrides * longest_stride(kMaxLevels - 1, true);
  static constexpr ptrdiff_t kPitch = kMaxCanvasSide + 2 * kMargin + kTileWidth;
};

// What slides between neighbours, for the last few rows. It is zero between ticks.
struct Slides {
  static constexpr int kFields = 4;  // Resting and moving sand, over each of a texel's two edges.
  static constexpr int kMostRows = longest_slump({kMaxCanvasSide, kMaxCanvasSide}) + 1;
  // Model 2 has one edge, and keeps its marks too.
  static constexpr int kExcavationFields = 3;
  static constexpr int kMostExcavationRows = longest_slide({kMaxCanvasSide, kMaxCanvasSide}) + 1;
};

// Where the state is busy. Kernels keep it true, and look nowhere else.
struct Activity {
  uint64_t* moving;   // Strips that may have moving sand.
  uint64_t* loose;    // Strips that may have a running timer.
  uint64_t* lifted;   // Strips that may have sand held, by the brush or the gust.
  uint64_t* shifted;  // Strips whose sand this tick may have changed.
  uint64_t* timed;    // Strips whose timers it may have changed.
  // No texel has more. While these are low nothing can overfill, and kernels skip the checks for room.
  int most_resting = 0;
  int most_moving = 0;
  int64_t strips_run = 0;  // In this tick, once for each pass.

  // Of a pass that loosens some strips, and lifts sand in some of those.
  void disturb(int y, uint64_t loosened, uint64_t gripped) {
    moving[y] |= gripped;
    lifted[y] |= gripped;
    loose[y] |= loosened;
    shifted[y] |= gripped;
    timed[y] |= loosened;
    strips_run += std::popcount(loosened);
  }
};

// The state, one plane a component. Texels past the canvas's width are empty. A kernel may read a tile's
// width beyond any row, where the marks, which have a margin and an extra row, are zero.
struct Planes {
  uint16_t* resting;
  uint16_t* moving;
  int16_t* vx;
  int16_t* vy;
  uint8_t* marks;
  // These three are null in model 1.
  uint16_t* packed;
  const Terrain* terrain;
  const TileMask* walls;  // Where the floor may stop moving sand.

  uint16_t* post;
  int16_t* slides;

  int pitch;
  int height;

  [[nodiscard]] ptrdiff_t row(int y) const { return ptrdiff_t{pitch} * y; }
  [[nodiscard]] int padded_pitch() const { return pitch + kTileWidth; }
  [[nodiscard]] uint8_t* marks_row(int y) const { return marks + ptrdiff_t{padded_pitch()} * y; }
};

// Small values are kept as bytes, in rows with a margin.
constexpr bool is_bytes(const ChangingPlane& plane) { return plane.least >= 0 && plane.most <= UINT8_MAX; }
template <size_t kIndex>
using Stored = std::conditional_t<is_bytes(kChangingPlanes[kIndex]), uint8_t, uint16_t>;
// Where one texel is in each changing plane.
using PlaneRows = std::array<void*, kTexelPlanes>;

struct Kernels {
  SimdTarget target;
  // Brings `activity` up to date with what was written there.
  void (*survey)(Planes planes, Activity& activity, Rect area);
  void (*pack_strips)(PlaneRows rows, int count, ChangingPlanes::Words* packed);
  void (*slump)(Planes planes, Activity& activity, const TickPlan& plan);
  void (*make_profile)(uint32_t bristle_key, int bristles, BristleProfile& profile);
  void (*touch)(Planes planes, Activity& activity, Contact brush, const BristleProfile& profile, int theta,
                uint32_t salt);
  // These two return how much sand they did away with.
  int64_t (*wipe)(Planes planes, Activity& activity, Contact brush, const BristleProfile& profile,
                  uint32_t salt);
  int64_t (*blow)(Planes planes, Activity& activity, Gust gust, uint32_t salt);
  void (*hop_across)(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan, int level);
  void (*hop_down)(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan, int level);
  void (*settle)(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan, Tally& tally);
  // Among the texels whose bit is set in `strips`, which has a word for each of the tile's rows.
  int (*count_uncovered)(Planes planes, Rect tile, int clear_below, const uint32_t* strips);

  // Model 2's own. Flow and the gust are shared.
  void (*slide)(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan, Tally& tally);
  void (*dig)(Planes planes, Activity& activity, const Contact& contact, const Rules& rules, uint32_t salt,
              Tally& tally);
  void (*land)(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan, Tally& tally);
};

// Every build of the kernels that this processor can run: fastest last. Where the tests are
// built, the first is scalar.
std::vector<const Kernels*> available_kernels();

}  // namespace sandsweep::sand::cpu
