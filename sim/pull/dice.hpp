#pragma once

#include <algorithm>
#include <cmath>

#include "sim/core/image.hpp"
#include "sim/core/integer_math.hpp"

// A pull's chances. They use only arithmetic that every processor rounds alike.
namespace sandsweep {

class Dice {
 public:
  // Each `use` has its own sequence, so that changing one range leaves the rest of a pull alone.
  enum class Use : uint8_t { kPlaces, kBend, kStones, kGrains, kCover };
  Dice(uint32_t seed, Use use) : state_(mix32(mix32(seed) + static_cast<uint32_t>(use))) {}

  uint32_t bits() { return mix32(state_ += 0x9E3779B9U); }
  // From 0 up to 1.
  double share() { return bits() / 4294967296.0; }
  // From -1 up to 1.
  double either_way() { return 2 * share() - 1; }
  // Within 1 of the origin, and not on it.
  ImagePoint in_disc() {
    for (;;) {
      const ImagePoint at{either_way(), either_way()};
      const double square = at.x * at.x + at.y * at.y;
      if (square <= 1 && square > 1e-6) return at;
    }
  }

 private:
  uint32_t state_;
};

inline double span_of(double x, double y) { return std::sqrt(x * x + y * y); }

// From 0 to 1, with level ends.
inline double eased(double share) {
  share = std::clamp(share, 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

// Smooth noise from -1 to 1, with knots 1 apart. Neither coordinate is negative.
inline double swell(double x, double y, uint32_t key) {
  const auto column = static_cast<uint32_t>(x);
  const auto row = static_cast<int>(y);
  const double across = eased(x - column);
  const auto along = [&](int line) {
    const double first = mix32(column + row_key(line, key));
    return first + (mix32(column + 1 + row_key(line, key)) - first) * across;
  };
  const double above = along(row);
  return (above + (along(row + 1) - above) * eased(y - row)) / 2147483648.0 - 1;
}

}  // namespace sandsweep
