#pragma once

#include "sim/water/surface/mesher.hpp"
#include "sim/water/surface/sheet.hpp"

namespace sandsweep::water {

// The top layer of particles is never complete, so calm water would show their bumps. This eases its top
// toward a wide average of its own height, which keeps its volume and its slope. Fast water keeps its detail.
class Leveller {
 public:
  void level(Mesh& mesh, const Particles& particles, const Scene& scene);

 private:
  void find_levels(const Mesh& mesh, const Scene& scene);

  Sheet speeds_;
  Sheet levels_;
};

}  // namespace sandsweep::water
