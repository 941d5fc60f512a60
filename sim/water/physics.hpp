#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/rect.hpp"
#include "sim/core/touch.hpp"
#include "sim/core/vec3.hpp"

// Everything is in SI units, with y up and the tank's corner at the origin. Seen from above, as touches are,
// x runs to the right and z runs down.
namespace sandsweep::water {

inline constexpr int kMaxParticles = 200'000;
inline constexpr size_t kMaxFixtures = 8;  // Of each sort.
inline constexpr double kRestDensity = 1000;

// A round nozzle.
struct Emitter {
  Vec3 at{0.1, 0.25, 0.15};
  double heading = 0;  // Degrees from +x toward +z.
  double pitch = -60;  // Degrees above the horizontal.
  double radius = 0.03;
  double speed = 1;
  double start = 0;
  double stop = 3;
  bool endless = false;  // It never stops.
  bool operator==(const Emitter&) const = default;
};

// A box that is full of still water at tick 0.
struct Volume {
  Vec3 at{0.2, 0.04, 0.15};  // Its centre.
  Vec3 size{0.4, 0.08, 0.3};
  bool operator==(const Volume&) const = default;
};

enum class Shape : uint8_t { kSphere, kBox };

struct Obstacle {
  Shape shape = Shape::kSphere;
  Vec3 at{0.2, 0.05, 0.15};  // Its centre.
  double radius = 0.05;      // Of a sphere.
  Vec3 size{0.1, 0.1, 0.1};  // Of a box.
  bool operator==(const Obstacle&) const = default;
};

// A round hole in the floor.
struct Drain {
  Vec3 at{0.2, 0, 0.15};  // Its y is 0.
  double radius = 0.03;
  bool operator==(const Drain&) const = default;
};

// What a finger on the screen does.
enum class Control : uint8_t { kStir, kJet, kTilt };

// The nozzle that a finger aims.
struct HandJet {
  double radius = 0.012;
  double speed = 1.2;
  double heading = 120;  // As an emitter's.
  double pitch = -50;
  bool operator==(const HandJet&) const = default;
};

// How the silt on the floor moves. Amounts are thicknesses, as sand's are.
struct SiltPhysics {
  double threshold = 0.14;
  double bite = 3;
  double loss = 0.5;
  double settling = 1.5;
  double capacity = 1;
  double mixing = 0.3;
  double streaks = 0.6;
  double hiding = 0.15;
  int seed = 1;
  double floor_height = 1;
  bool operator==(const SiltPhysics&) const = default;
};

// Fast takes longer substeps, and searches for neighbours less often.
enum class Stepping : uint8_t { kFine, kFast };

// Everything a designer sets that changes the simulation. presets/format/water/physics_table.cpp gives each
// one's key, range and meaning.
struct Physics {
  double viscosity = 0.001;
  double surface_tension = 0.07;
  double spacing = 0.02;
  double stiffness = 100;
  Stepping stepping = Stepping::kFine;
  double gravity = 9.81;
  double settling = 3;
  double duration = 8;
  int max_particles = 20'000;
  bool exact_flow = false;

  Vec3 tank{0.4, 0.3, 0.3};
  double overflow = 0;  // The height of the rim. At 0 the walls hold everything.
  double slope = 0;     // The share of gravity that pulls along +z.

  Control control = Control::kStir;
  double brush_radius = 0.1;
  double brush_push = 1;
  double brush_tilt = 0.4;
  HandJet jet;

  std::vector<Emitter> emitters;
  std::vector<Volume> volumes;
  std::vector<Obstacle> obstacles;
  std::vector<Drain> drains;

  // A file has silt if it has a picture of it. The water moves the same either way.
  bool silted = false;
  SiltPhysics silt;

  bool operator==(const Physics&) const = default;
};

// How far a particle feels its neighbours.
inline double smoothing_length(const Physics& physics) { return 2 * physics.spacing; }

// The k of the gas equation: the designer's, unless the water would collapse under its own weight.
inline double stiffness_of(const Physics& physics) {
  return std::max(physics.stiffness, physics.gravity * length(physics.tank));
}

// In pascals. Water does not pull, so there is none below the rest density.
inline double pressure_of(const Physics& physics, double density) {
  return stiffness_of(physics) * std::max(density - kRestDensity, 0.0);
}

inline bool has_water(const Physics& physics) {
  return !physics.emitters.empty() || !physics.volumes.empty() || physics.control == Control::kJet;
}

inline int64_t last_tick(const Physics& physics) { return std::llround(physics.duration * kTicksPerSecond); }

// The tank from above, as the canvas on which prizes are placed.
inline Size canvas_of(Vec3 tank) {
  constexpr double kShorterSide = 512;
  constexpr double kLongestSide = 2048;
  const double scale =
      std::min(kShorterSide / std::min(tank.x, tank.z), kLongestSide / std::max(tank.x, tank.z));
  return {static_cast<int>(std::ceil(tank.x * scale - 0.5)),
          static_cast<int>(std::ceil(tank.z * scale - 0.5))};
}

}  // namespace sandsweep::water
