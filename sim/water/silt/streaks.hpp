#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/physics.hpp"
#include "sim/water/silt/bed_kernels.hpp"

namespace sandsweep::water {

// Fixed noise in how easily the bed gives way, drawn out along each of four headings.
class Streaks {
 public:
  enum Heading : uint8_t { kAcross, kFalling, kDown, kRising };

  Streaks(const SiltPhysics& silt, Size canvas);

  [[nodiscard]] Softness at(Heading heading, const Rect& texels) const {
    return {tiles_.data() + heading * tile_size(), side_, texels.left, texels.top};
  }

 private:
  [[nodiscard]] size_t tile_size() const {
    return (static_cast<size_t>(side_) + kBedSlack) * static_cast<size_t>(side_);
  }

  int side_;
  HeapVector<uint16_t> tiles_;
};

}  // namespace sandsweep::water
