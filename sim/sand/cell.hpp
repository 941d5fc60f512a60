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

// One texel of state, laid out as the RGBA16UI texel that the shaders use. Each motion word holds
// 13 bits of signed velocity above 3 bits of the loose timer.
struct Cell {
  uint16_t resting = 0;
  uint16_t moving = 0;
  uint16_t motion_x = 0;
  uint16_t motion_y = 0;

  static constexpr Cell pack(uint16_t resting, uint16_t moving, int vx, int vy, int loose) {
    return {resting, moving, static_cast<uint16_t>(vx * 8 + (loose & 7)),
            static_cast<uint16_t>(vy * 8 + (loose >> 3))};
  }

  [[nodiscard]] constexpr int thickness() const { return resting + moving; }
  [[nodiscard]] constexpr int vx() const { return static_cast<int16_t>(motion_x) >> 3; }
  [[nodiscard]] constexpr int vy() const { return static_cast<int16_t>(motion_y) >> 3; }
  [[nodiscard]] constexpr int loose() const { return (motion_x & 7) | ((motion_y & 7) << 3); }

  bool operator==(const Cell&) const = default;
};

constexpr uint16_t from_painted(uint16_t painted) {
  return static_cast<uint16_t>((painted * kUnitThickness + 32767) / 65535);
}

}  // namespace sandsweep::sand
