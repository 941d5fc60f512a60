#pragma once

#include <cstdint>

#include "sim/water/parameters.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/surface/splat_grid.hpp"

namespace sandsweep::water {

// The top layer of particles is never complete, so calm water would show their bumps. This is a wide average
// of the top's height, seen from above, toward which both surfaces are eased. Fast water keeps its detail.
class MeanSurface {
 public:
  enum Channel : uint8_t { kHeight, kPull, kSlopeX, kSlopeZ };

  void begin(const Parameters& scene);
  // A piece of the top.
  void add(float x, float y, float z, float area) { grid_.add(x * per_x_, z * per_z_, Float4{y, 1} * area); }
  void finish(const Particles& particles);

  [[nodiscard]] Float4 at(float x, float z) const { return grid_.at(x * per_x_, z * per_z_); }
  [[nodiscard]] SplatGrid& grid() { return grid_; }

 private:
  void find_slopes();

  double spacing_ = 0;
  double smoothing_ = 0;
  float per_x_ = 0;
  float per_z_ = 0;
  SplatGrid grid_;
  SplatGrid speeds_;
};

}  // namespace sandsweep::water
