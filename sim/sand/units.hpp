#pragma once

#include <cstdint>

namespace sandsweep::sand {

inline constexpr int kUnitThickness = 8192;  // Thickness 1. The rest of the 16 bits is room to heap.
inline constexpr int kMaxThickness = 65535;  // Resting plus moving sand never exceeds this.
inline constexpr double kThicknessScale = static_cast<double>(kMaxThickness) / kUnitThickness;

inline constexpr int kFastestVelocity = 4095;

// The loose timer counts down the ticks for which a texel may still slump.
inline constexpr int kBrushedTicks = 18;  // What the brush leaves.
inline constexpr int kLooseTicks = 24;    // What landing leaves. Above kBrushedTicks, sand counts as fresh.
inline constexpr int kHeld = 25;          // In the brush's grip during this tick.

constexpr uint16_t from_painted(uint16_t painted) {
  return static_cast<uint16_t>((painted * kUnitThickness + 32767) / 65535);
}

}  // namespace sandsweep::sand
