#pragma once

#include <span>
#include <vector>

#include "sim/water/simulation.hpp"

// The front of a collapsing column of water, a wide and 2a high, as measured and as simulated.
namespace sandsweep::examples {

struct Front {
  double time;      // T = t·√(2g/a).
  double distance;  // Z, from the back wall, over a.
};

// The points with T < 2.9, as the PySPH developers read them from the papers' plots.
// Koshizuka and Oka 1996, Nuclear Science and Engineering 123, 421-434.
inline constexpr Front kKoshizukaOka[] = {{0.381, 1.111}, {0.769, 1.252}, {1.153, 1.505}, {1.537, 1.892},
                                          {1.935, 2.241}, {2.323, 2.615}, {2.719, 3.003}};
// Martin and Moyce 1952, Philosophical Transactions of the Royal Society A 244, 312-324, with a = 2.25 in.
inline constexpr Front kMartinMoyce[] = {{0.832, 1.217}, {1.219, 1.474}, {1.997, 2.292}, {2.547, 2.995}};

// The 99.9th percentile of x at each tick, until T passes 2.9. The first volume is the column.
inline std::vector<Front> simulate_front(const water::Physics& physics) {
  const double a = physics.volumes.at(0).size.x;
  water::Simulation simulation(physics);
  std::vector<Front> fronts;
  for (; fronts.empty() || fronts.back().time < 2.9; simulation.step({}, {})) {
    const std::span<const float> all = simulation.particles().x;
    std::vector<float> x(all.begin(), all.end());
    const auto front = x.begin() + static_cast<ptrdiff_t>(x.size() * 999 / 1000);
    std::nth_element(x.begin(), front, x.end());
    const double seconds = static_cast<double>(simulation.tick()) / kTicksPerSecond;
    fronts.push_back({seconds * std::sqrt(2 * physics.gravity / a), *front / a});
  }
  return fronts;
}

// As shares of the measured distance.
struct FrontError {
  double mean = 0;
  double worst = 0;
};

inline FrontError error_of(std::span<const Front> simulated, std::span<const Front> measured) {
  FrontError error;
  for (const Front& point : measured) {
    const double ticks = point.time / simulated[1].time;
    const auto before = static_cast<size_t>(ticks);
    const double distance = std::lerp(simulated[before].distance, simulated[before + 1].distance,
                                      ticks - static_cast<double>(before));
    const double off = std::abs(distance / point.distance - 1);
    error = {error.mean + off / static_cast<double>(measured.size()), std::max(error.worst, off)};
  }
  return error;
}

}  // namespace sandsweep::examples
