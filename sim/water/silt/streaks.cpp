#include "sim/water/silt/streaks.hpp"

#include <bit>
#include <cmath>

#include "sim/core/integer_math.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::water {
namespace {

// Smooth noise from 0 to 255 on a lattice that repeats with the tile. One axis runs along the streaks.
class Octave {
 public:
  Octave(int side, double length, double width, uint32_t key)
      : side_(side),
        along_(knots(length)),
        across_(knots(width)),
        values_(static_cast<size_t>(along_ * across_)) {
    for (uint8_t& value : values_) value = static_cast<uint8_t>(mix32(key += 0x9E3779B9U) >> 24);
  }

  [[nodiscard]] int at(int along, int across) const {
    const Knot u = knot(along, along_);
    const Knot v = knot(across, across_);
    const auto row = [&](int index) {
      const uint8_t* const values = values_.data() + ptrdiff_t{index} * along_;
      return values[u.before] * (256 - u.share) + values[u.after] * u.share;
    };
    return (row(v.before) * (256 - v.share) + row(v.after) * v.share) >> 16;
  }

 private:
  struct Knot {
    int before;
    int after;
    int share;
  };

  [[nodiscard]] int knots(double apart) const {
    return std::clamp(static_cast<int>(std::lround(side_ / apart)), 1, side_);
  }
  [[nodiscard]] Knot knot(int texel, int count) const {
    const int place = ((texel & (side_ - 1)) * count << 8) >> std::countr_zero(static_cast<unsigned>(side_));
    const int between = place & 255;
    const int before = place >> 8;
    return {before, before + 1 == count ? 0 : before + 1, between * between * (768 - 2 * between) >> 16};
  }

  int side_;
  int along_;
  int across_;
  HeapVector<uint8_t> values_;
};

}  // namespace

Streaks::Streaks(const SiltPhysics& silt, Size canvas)
    : side_(
          static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(canvas.shorter() / 4, 32, 256))))),
      tiles_(4 * tile_size()) {
  // Lengths are those of the reference canvas, so that the streaks are the same at any resolution.
  const double texel = static_cast<double>(canvas.shorter()) / sand::kReferenceSide;
  const auto contrast = static_cast<int>(silt.streaks * 256);
  uint16_t* next = tiles_.data();
  for (const Heading heading : {kAcross, kFalling, kDown, kRising}) {
    // A step along a diagonal is longer, and a step across one shorter.
    const double slant = heading % 2 == 0 ? 1 : 1.41;
    const uint32_t key = mix32(static_cast<uint32_t>(silt.seed) * 4 + heading);
    const Octave broad(side_, 56 * texel / slant, 11 * texel * slant, key);
    const Octave fine(side_, 26 * texel / slant, 4 * texel * slant, mix32(key));
    for (int y = 0; y < side_; ++y) {
      for (int x = 0; x < side_; ++x) {
        const int along = heading == kDown ? y : x;
        const int across = std::array{y, y - x, x, y + x}[heading];
        // Sums of noise crowd round their mean, so this one is stretched.
        const int hard = std::clamp(broad.at(along, across) + fine.at(along, across) * 2 / 3 - 85, 0, 255);
        next[x] = static_cast<uint16_t>(65535 - hard * contrast * 7 / 8);
      }
      next = std::copy_n(next, kBedSlack, next + side_);
    }
  }
}

}  // namespace sandsweep::water
