#pragma once

#include <algorithm>

#include "sim/core/integer_math.hpp"
#include "sim/core/rect.hpp"
#include "sim/sand/settings.hpp"

// The rules of speed that the planner and the solvers must agree on.
namespace sandsweep::sand {

// The brush drops none of a load up to this, so that a thin film brushes to exactly zero.
inline constexpr int kLightLoad = 192;

// The length of a velocity to within 3%, from the sizes of its components.
constexpr int speed_of(int size_x, int size_y) {
  const int larger = std::max(size_x, size_y);
  return std::max(larger, larger - (larger >> 3) + (std::min(size_x, size_y) >> 1));
}

// Rounds toward zero, so that every flight ends and no direction is favoured.
constexpr int slowed(int velocity, int keep) { return velocity * keep / 65536; }

// The farthest that sand slumps in a tick, along either axis.
constexpr int longest_slump(Size canvas) {
  return std::max((3 * std::min(canvas.width, canvas.height) + kReferenceSide / 2) / kReferenceSide, 1);
}

// The same in model 2, where a heap has to find its slope on fewer ticks.
constexpr int longest_slide(Size canvas) {
  return std::max((7 * std::min(canvas.width, canvas.height) + kReferenceSide / 2) / kReferenceSide, 1);
}

// In model 2, loose sand that is thinner than about this shows the packed ground through it.
inline constexpr int kFilm = 96;
// A lighter load than this lands whole, so that no tick is spent on a haze that could not be seen.
inline constexpr int kLeastFlight = 24;

// One hop of the flow carries sand up to this many strides, so each level's stride is four times the last.
inline constexpr int kMostStrides = 3;
constexpr int stride_of(int level) { return 1 << (2 * level); }

// Sand that splits between long strides leaves echoes one stride apart. So in model 2 those are `uneven`: up
// to half longer or shorter, for each row that hops across, and for each tick down.
constexpr int kFirstUnevenLevel = 2;
constexpr int longest_stride(int level, bool uneven) {
  return stride_of(level) * (uneven && level >= kFirstUnevenLevel ? 3 : 2) / 2;
}
constexpr int stride_in(int row, int level, bool uneven, uint32_t salt) {
  if (!uneven || level < kFirstUnevenLevel) return stride_of(level);
  // Rows come in pairs that cancel, so that the mean speed is kept.
  const int longer = static_cast<int>(((row_key(row >> 1, salt) >> 16) * 15) >> 16) - 7;
  return stride_of(level) / 16 * (16 + ((row & 1) == 0 ? longer : -longer));
}

// The speed that the shorter strides already cover. Only faster sand hops at this level.
constexpr int hop_threshold(int level, int velocity_bits) { return (stride_of(level) - 1) << velocity_bits; }

// How far, in texels, the foremost of the sand at `speed` hops at this level.
constexpr int hop_length(int speed, int level, int velocity_bits, bool uneven) {
  const int span = stride_of(level) << velocity_bits;
  const int strides = (speed - hop_threshold(level, velocity_bits) + span - 1) / span;
  return std::clamp(strides, 0, kMostStrides) * longest_stride(level, uneven);
}

}  // namespace sandsweep::sand
