#pragma once

#include "sim/water/physics.hpp"

namespace sandsweep::water {

// Sums over neighbours are integers, so that their order cannot matter. This is a density term of 1.
inline constexpr float kDensityUnit = 1 << 21;
// How close a particle's centre may come to a wall or an obstacle, in spacings.
inline constexpr double kClearance = 0.4;

// An obstacle, as all points within `radius` of a box. Either may have no size.
struct Solid {
  float centre[3];
  float half[3];
  float radius;
};

// The physics as the kernels need it, with every common factor multiplied out.
struct Rules {
  int substeps;
  float dt;
  float h;
  float per_h;
  float per_h2;
  float speed_limit;
  float safe_speed;  // It crosses the clearance in one substep.
  // How far the fastest particle may go while a list of pairs is kept. Such a list holds the pairs that are
  // forecast to be within h halfway through its life. With 0, lists hold every pair that can come within h.
  float list_travel;
  bool quick_roots;  // Whether distances between pairs are good to only 0.07%.

  float density_per_unit;  // In rest densities.
  float speed_per_unit;    // Of a summed impulse.
  // The impulses of one pair in one substep, in those units.
  float pressure;
  float viscosity;
  float damping;
  float tension;

  float wall_density;
  float wall_pressure;
  float wall_grip;
  float wall_give;  // The less, the more a wall damps what it presses on. With 0 it does not.
  float clearance;
  float tank[3];
  int solid_count;
  Solid solids[kMaxFixtures];
};

// The fewest substeps in a tick that keep within every stability limit.
int substeps_for(const Physics& physics);
Rules rules_for(const Physics& physics);

// From the nearest obstacle's surface, negative inside it.
double distance_to_obstacles(const Physics& physics, Vec3 at);

}  // namespace sandsweep::water
