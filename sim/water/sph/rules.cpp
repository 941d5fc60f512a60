#include "sim/water/sph/rules.hpp"

#include <limits>

#include "sim/water/obstacle_distance.hpp"
#include "sim/water/sph/smoothing.hpp"

namespace sandsweep::water {
namespace {

// Resistance to a pair's closing or parting, in units of the speed of sound. It absorbs the ringing that
// compressible water would otherwise keep for ever.
constexpr double kDamping = 0.03;
// The viscosity that stands for eddies smaller than a particle, in units of h·√(gh).
constexpr double kEddyViscosity = 0.002;
constexpr double kWallEddy = 0.01;
// Settled water packs so that it feels a gradient this much more weakly than a lattice does.
constexpr double kPacking = 1.07;
constexpr double kImpulseUnit = 1 << 24;  // A speed of h in a substep.

// How near to its limits a stepping goes. Water boils when sound passes 0.97, or slowing 1.85.
struct Pace {
  double sound;    // Smoothing lengths that sound may travel in a substep.
  double tension;  // What the stiffness of surface tension is multiplied by. A lattice needs a third.
  double slowing;  // The share of its speed past still neighbours that viscosity may take in one.
  double stride;   // Spacings that a particle may travel in one.
  bool adds_up;    // Whether springs and dampers share one limit, or each one's margin covers the other.
  // As in Rules, with lengths in h.
  double list_travel;
  bool quick_roots;
  double wall_give;
};

Pace pace_of(const Physics& physics) {
  constexpr Pace kFine{.sound = 0.4, .tension = 4, .slowing = 1, .stride = kClearance, .adds_up = true};
  constexpr Pace kFast{.sound = 0.8,
                       .tension = 1,
                       .slowing = 1.6,
                       .stride = 0.8,
                       .list_travel = 0.5,
                       .quick_roots = true,
                       .wall_give = 0.04};
  return physics.stepping == Stepping::kFast ? kFast : kFine;
}

// The sum of shape(q) over the neighbours of a particle in a cubic lattice.
template <typename Shape>
double lattice_sum(const Shape& shape) {
  return 6 * shape(0.5) + 12 * shape(std::sqrt(2.0) / 2) + 8 * shape(std::sqrt(3.0) / 2);
}

double eddy_scale(const Physics& physics) {
  const double h = smoothing_length(physics);
  return h * std::sqrt(physics.gravity * h);
}

// What the viscosity takes from a pair's difference in velocity each second, before its shape.
double viscous_rate(const Physics& physics, double eddies) {
  const double h = smoothing_length(physics);
  return (physics.viscosity / kRestDensity + eddies * eddy_scale(physics)) * kViscosityFactor / (8 * h * h);
}

double damping_rate(const Physics& physics) {
  return kDamping * std::sqrt(stiffness_of(physics)) / smoothing_length(physics) * kViscosityFactor / 8;
}

// A pair's acceleration by surface tension, before its shape. With n particles in a unit of volume,
// σ = π/8 · n² · ∫r⁴F dr.
double tension_pull(const Physics& physics) {
  const double h = smoothing_length(physics);
  return physics.surface_tension / (std::numbers::pi * kTensionMoment * kRestDensity * h * h);
}

double fastest_nozzle(const Physics& physics) {
  double speed = physics.control == Control::kJet ? physics.jet.speed : 0;
  for (const Emitter& emitter : physics.emitters) speed = std::max(speed, emitter.speed);
  return speed;
}

// The substeps a second in which nothing outruns its stride, even in falling the tank's height from its
// fastest nozzle. A nozzle is not slowed before an obstacle, so its stream must not cross the clearance in
// one.
double travel_rate(const Physics& physics) {
  constexpr double kSpare = 1.25;
  const double nozzle = std::max(fastest_nozzle(physics), 1.0);
  const double top_speed = kSpare * std::sqrt(nozzle * nozzle + 2 * physics.gravity * physics.tank.y);
  const double stream = physics.obstacles.empty() ? 0 : kSpare * fastest_nozzle(physics);
  return std::max(top_speed / (pace_of(physics).stride * physics.spacing),
                  stream / (kClearance * physics.spacing));
}

Solid solid_of(const Obstacle& obstacle) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const bool box = obstacle.shape == Shape::kBox;
  const Vec3 half = box ? obstacle.size * 0.5 : Vec3{};
  return {{narrow(obstacle.at.x), narrow(obstacle.at.y), narrow(obstacle.at.z)},
          {narrow(half.x), narrow(half.y), narrow(half.z)},
          box ? 0 : narrow(obstacle.radius)};
}

}  // namespace

int substeps_for(const Physics& physics) {
  const double h = smoothing_length(physics);
  const Pace pace = pace_of(physics);
  // Sound and surface tension are springs, and the two viscosities are dampers. Each is a rate in 1/s.
  const double springs = std::sqrt(stiffness_of(physics) / (pace.sound * pace.sound * h * h) +
                                   pace.tension * tension_pull(physics) / h);
  const double dampers = (viscous_rate(physics, kEddyViscosity) + damping_rate(physics) / 3) *
                         lattice_sum([](double q) { return viscosity_laplacian(1 - q); }) / pace.slowing;
  const double stable = pace.adds_up ? dampers / 2 + std::sqrt(dampers * dampers / 4 + springs * springs)
                                     : std::sqrt(dampers * dampers + springs * springs);
  return static_cast<int>(std::ceil(std::max(stable, travel_rate(physics)) / kTicksPerSecond));
}

Rules rules_for(const Physics& physics) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const Pace pace = pace_of(physics);
  const int substeps = substeps_for(physics);
  const double dt = 1.0 / (kTicksPerSecond * substeps);
  const double h = smoothing_length(physics);
  const double units = kImpulseUnit * dt / h;
  // With only thirty neighbours the kernels' sums miss their integrals by a few percent. Both are scaled so
  // that a lattice has the rest density and feels a pressure gradient in full.
  const auto weight = [](double q) { return poly6(1 - q * q); };
  const double full = 1 + lattice_sum(weight);
  const double layer = weight(0.5) + 4 * weight(std::sqrt(2.0) / 2) + 4 * weight(std::sqrt(3.0) / 2);
  const double wall_density = layer / full / (weight(0.5) * 0.75);
  const double gradient = 3 / lattice_sum([](double q) { return q * spiky_slope(1 - q); });
  const double push = kPacking * stiffness_of(physics) / h * dt;

  Rules rules{
      .substeps = substeps,
      .dt = narrow(dt),
      .h = narrow(h),
      .per_h = narrow(1 / h),
      .per_h2 = narrow(1 / (h * h)),
      .speed_limit = narrow(pace.stride * physics.spacing / dt),
      .safe_speed = narrow(kClearance * physics.spacing / dt),
      .list_travel = narrow(pace.list_travel * h),
      .quick_roots = pace.quick_roots,
      .density_per_unit = narrow(1 / (full * kDensityUnit)),
      .speed_per_unit = narrow(1 / units),
      .pressure = narrow(push * gradient * units),
      .viscosity = narrow(viscous_rate(physics, kEddyViscosity) * dt * units),
      .damping = narrow(damping_rate(physics) * dt * units),
      .tension = narrow(tension_pull(physics) * dt * units),
      .wall_density = narrow(wall_density),
      .wall_pressure = narrow(16 * wall_density * push),
      // The mirror image moves the opposite way, and a sheet holds four particles in each h².
      .wall_grip = narrow(2 * (4 * std::numbers::pi / 3) * viscous_rate(physics, kWallEddy) * dt),
      .wall_give = narrow(pace.wall_give),
      .clearance = narrow(kClearance * physics.spacing),
      .tank = {narrow(physics.tank.x), narrow(physics.tank.y), narrow(physics.tank.z)},
  };
  for (const Obstacle& obstacle : physics.obstacles) rules.solids[rules.solid_count++] = solid_of(obstacle);
  return rules;
}

double distance_to_obstacles(const Physics& physics, Vec3 at) {
  double nearest = std::numeric_limits<double>::max();
  for (const Obstacle& obstacle : physics.obstacles) nearest = std::min(nearest, distance_to(obstacle, at));
  return nearest;
}

}  // namespace sandsweep::water
