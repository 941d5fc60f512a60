#pragma once

#include <glm/vec2.hpp>

#include "sim/core/grid.hpp"

namespace sandsweep::bench {

// The baseline that the DRSS article rejects: 2D MLS-MPM sand, seen from above, with one particle a texel and
// four a cell. Every choice favours its speed. It is only as stiff as it must be to keep ahead of the finger,
// its Drucker-Prager stress is updated by rates and so needs no SVD, both transfers share one vectorised
// pass, and the particles lie in memory as they do on the grid.
class MpmSand {
 public:
  // The canvas starts full. Lengths are in texels, and `speed` is the finger's, a tick.
  MpmSand(Size canvas, double radius, double speed);

  void tick(glm::vec2 from, glm::vec2 to);
  [[nodiscard]] int substeps() const { return substeps_; }
  // Particles on each texel, averaged over a disc. It starts at 1, and is NaN if any particle has blown up.
  [[nodiscard]] double cover_near(glm::vec2 centre, float radius) const;

  // Momentum or velocity, mass, and a spare lane.
  using Node = float __attribute__((vector_size(16)));
  // In cells and substeps, at unit density.
  struct Particle {
    glm::vec2 at;
    float pressure = 0;
    glm::vec2 shear{};  // Half of xx - yy, and xy.
  };

 private:
  void move_nodes(glm::vec2 finger, glm::vec2 velocity);

  Size nodes_;
  float radius_;
  int substeps_;
  std::vector<Particle> particles_;
  std::vector<Node> velocities_;
  std::vector<Node> momenta_;
};

}  // namespace sandsweep::bench
