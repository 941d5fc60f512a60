#pragma once

#include <cstdint>

namespace sandsweep::sand {

inline constexpr int kUnitThickness = 8192;  // Thickness 1. The rest of the 16 bits is room to heap.
inline constexpr int kMaxThickness = 65535;  // Resting plus moving sand never exceeds this.
inline constexpr double kThicknessScale = static_cast<double>(kMaxThickness) / kUnitThickness;

inline constexpr int kFastestVelocity = 4095;

// In model 1 a texel's marks are a timer, which counts down the ticks for which it may still slump.
inline constexpr int kBrushedTicks = 18;  // What the brush leaves.
inline constexpr int kLooseTicks = 24;    // What landing leaves. Above kBrushedTicks, sand counts as fresh.
inline constexpr int kHeld = 25;          // In the brush's grip during this tick.

// In model 2 they are a shorter timer, which runs on every other tick, and the stratum of the sand on top.
inline constexpr int kTimerBits = 4;
inline constexpr int kLanded = (1 << kTimerBits) - 1;  // What landing leaves.
inline constexpr int kWoken = 12;      // What a tool leaves. Above this, sand counts as fresh.
inline constexpr int kCalmed = 9;      // Above this the timer shows in the picture.
inline constexpr int kRubble = 3;      // What the pick's chips leave.
inline constexpr int kWakingCost = 2;  // A slide hands its timer on, less this.

constexpr int timer_in(int marks) { return marks & kLanded; }
constexpr int stratum_in(int marks) { return marks >> kTimerBits; }
constexpr int marks_of(int stratum, int timer) { return stratum << kTimerBits | timer; }

// Moving sand has its stratum in the lowest bit of each component of its velocity, so flow carries it for
// free.
constexpr int stratum_in(int velocity_x, int velocity_y) { return (velocity_x & 1) | (velocity_y & 1) << 1; }
constexpr int with_bit(int velocity, int bit) { return (velocity & ~1) | (bit & 1); }

constexpr uint16_t from_painted(uint16_t painted) {
  return static_cast<uint16_t>((painted * kUnitThickness + 32767) / 65535);
}

}  // namespace sandsweep::sand
