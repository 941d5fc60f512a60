#include "sim/water/sph/external_forces.hpp"

#include "sim/water/cost.hpp"

namespace sandsweep::water {
namespace {

constexpr double kFingerGrip = 45;  // In 1/s: how quickly water on a finger's axis takes up its velocity.
// A finger's outward push, in m/s² at one radius. A still one dents the surface by most of its radius.
constexpr double kFingerPush = 28;
constexpr double kFastestFinger = 1.5;  // In m/s. Water that went faster would only hit the lid.

Vec3 on_floor(const Physics& physics, Point point) {
  return {point.x * physics.tank.x / kCanvasSpan, 0, point.y * physics.tank.z / kCanvasSpan};
}

Vec3 gravity_of(const Physics& physics, Point tilt) {
  const Vec3 along{1.0 * tilt.x / kCanvasSpan, 0, 1.0 * tilt.y / kCanvasSpan};
  const double share2 = dot(along, along);
  return (share2 > 1 ? normalised(along) : along - Vec3{0, std::sqrt(1 - share2), 0}) * physics.gravity;
}

Stirrer stirrer_of(const Physics& physics, const Rules& rules, const Sweep& sweep, int substep) {
  const Vec3 from = on_floor(physics, sweep.from);
  const Vec3 path = on_floor(physics, sweep.to) - from;
  const Vec3 at = from + path * ((substep + 0.5) / rules.substeps);
  const double speed = length(path) * kTicksPerSecond;
  const Vec3 velocity = path * (kTicksPerSecond / std::max(speed / kFastestFinger, 1.0));
  const double radius = finger_radius(physics);
  const double effort = std::clamp(1.0 * sweep.pressure / kFullPressure, 0.0, 1.0) * rules.dt;
  const auto narrow = [](double value) { return static_cast<float>(value); };
  return {.x = narrow(at.x),
          .z = narrow(at.z),
          .vx = narrow(velocity.x),
          .vz = narrow(velocity.z),
          .per_radius2 = narrow(1 / (radius * radius)),
          .drag = narrow(kFingerGrip * effort),
          .push = narrow(kFingerPush / radius * effort * physics.brush_push)};
}

}  // namespace

bool reaches_tank(const Physics& physics, const Sweep& sweep) {
  const Vec3 from = on_floor(physics, sweep.from);
  const Vec3 to = on_floor(physics, sweep.to);
  const double radius = finger_radius(physics);
  return std::max(from.x, to.x) > -radius && std::min(from.x, to.x) < physics.tank.x + radius &&
         std::max(from.z, to.z) > -radius && std::min(from.z, to.z) < physics.tank.z + radius;
}

ExternalForces external_forces_for(const Physics& physics, const Rules& rules, std::span<const Sweep> sweeps,
                                   Point tilt, double drag, int substep) {
  const Vec3 fall = gravity_of(physics, tilt) * rules.dt;
  ExternalForces forces{
      .fall = {static_cast<float>(fall.x), static_cast<float>(fall.y), static_cast<float>(fall.z)},
      .drag = static_cast<float>(drag * rules.dt)};
  for (const Sweep& sweep : sweeps) {
    if (forces.stirrer_count < kMaxSweeps && reaches_tank(physics, sweep))
      forces.stirrers[forces.stirrer_count++] = stirrer_of(physics, rules, sweep, substep);
  }
  return forces;
}

}  // namespace sandsweep::water
