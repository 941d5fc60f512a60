#pragma once

#include <cstdint>

#include "sim/water/particles.hpp"
#include "sim/water/scene.hpp"
#include "sim/water/surface/sheet.hpp"

namespace sandsweep::water {

// The top layer of particles is never complete, so calm water would show their bumps. This is a wide average
// of the top's height, seen from above, toward which both surfaces are eased. Fast water keeps its detail.
class Levels {
 public:
  enum Channel : uint8_t { kHeight, kPull, kSlopeX, kSlopeZ };

  void begin(const Scene& scene);
  // A piece of the top.
  void add(float x, float y, float z, float area) { sheet_.add(x * per_x_, z * per_z_, Quad{y, 1} * area); }
  void finish(const Particles& particles);

  [[nodiscard]] Quad at(float x, float z) const { return sheet_.at(x * per_x_, z * per_z_); }
  [[nodiscard]] Sheet& sheet() { return sheet_; }

 private:
  void find_slopes();

  double spacing_ = 0;
  double smoothing_ = 0;
  float per_x_ = 0;
  float per_z_ = 0;
  Sheet sheet_;
  Sheet speeds_;
};

}  // namespace sandsweep::water
