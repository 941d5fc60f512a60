#pragma once

#include <numeric>
#include <random>

#include "sim/water/cost.hpp"
#include "sim/water/simulation.hpp"
#include "tests/support/catch.hpp"

// Scenes and measures that the water's tests share.
namespace sandsweep::water::tanks {

// The standard's distributions differ between libraries.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(engine_()) / 4294967296.0;
  }
  double spread(double least, double most) { return std::exp(between(std::log(least), std::log(most))); }
  // Often one end of the range.
  double extreme(double least, double most) {
    const double roll = between(0, 3);
    return roll < 1 ? least : roll < 2 ? most : spread(std::max(least, most / 1000), most);
  }
  Vec3 inside(Vec3 box) { return {between(0, box.x), between(0, box.y), between(0, box.z)}; }

 private:
  std::mt19937 engine_;
};

// The rest of the test case runs once with each stepping. Call it once.
inline Physics each_stepping(Physics physics) {
  physics.stepping = GENERATE(Stepping::kFine, Stepping::kFast);
  return physics;
}

inline Volume box(Vec3 from, Vec3 to) { return {(from + to) * 0.5, to - from}; }

inline Physics filled(Vec3 tank, double depth) {
  return {.tank = tank, .volumes = {box({}, {tank.x, depth, tank.z})}};
}

// A little of everything.
inline Physics busy_scene() {
  Physics physics = filled({0.3, 0.2, 0.2}, 0.08);
  physics.viscosity = 0.5;
  physics.emitters = {{.at = {0.05, 0.15, 0.1}, .heading = 20, .pitch = -35, .start = 0.1, .stop = 0.6}};
  physics.obstacles = {{.at = {0.15, 0.05, 0.06}, .radius = 0.04},
                       {.shape = Shape::kBox, .at = {0.24, 0.03, 0.15}, .size = {0.04, 0.06, 0.05}}};
  return physics;
}

inline Point at(double x, double y) {
  return {static_cast<int>(x * kCanvasSpan), static_cast<int>(y * kCanvasSpan)};
}

inline void run(Simulation& simulation, int ticks, Point tilt = {}) {
  for (int tick = 0; tick < ticks; ++tick) simulation.step({}, tilt);
}

inline void run_to_rest(Simulation& simulation, int most_ticks, Point tilt = {}) {
  do simulation.step({}, tilt);
  while (!simulation.at_rest() && --most_ticks > 0);
  REQUIRE(simulation.at_rest());
}

inline double mean(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

inline float greatest(std::span<const float> values) {
  return *std::max_element(values.begin(), values.end());
}

inline Vec3 position(const Particles& particles, size_t i) {
  return {particles.x[i], particles.y[i], particles.z[i]};
}

inline Vec3 velocity(const Particles& particles, size_t i) {
  return {particles.vx[i], particles.vy[i], particles.vz[i]};
}

inline double rms_speed(const Particles& particles) {
  double sum = 0;
  for (size_t i = 0; i < particles.size(); ++i) sum += dot(velocity(particles, i), velocity(particles, i));
  return std::sqrt(sum / static_cast<double>(std::max<size_t>(particles.size(), 1)));
}

// Replaces the particles, each with change(index, position, velocity).
template <typename Change>
void rearrange(Simulation& simulation, const Change& change) {
  Simulation::Checkpoint checkpoint = simulation.checkpoint();
  const Particles particles = simulation.particles();
  for (size_t i = 0; i < particles.size(); ++i) {
    Vec3 place = position(particles, i);
    Vec3 speed = velocity(particles, i);
    change(i, place, speed);
    size_t slot = i;
    for (const double value : {place.x, place.y, place.z, speed.x, speed.y, speed.z}) {
      checkpoint.values[slot] = static_cast<float>(value);
      slot += particles.size();
    }
  }
  simulation.restore(checkpoint);
}

inline std::string all_cautions(const Physics& physics) {
  std::string text;
  for (const Message& caution : cautions(physics)) text += in_english(caution) + "\n";
  return text;
}

}  // namespace sandsweep::water::tanks
