#pragma once

#include <array>
#include <vector>

#include "sim/water/particles.hpp"
#include "sim/water/physics.hpp"

// Particles that a test places by hand.
namespace sandsweep::water::clouds {

inline constexpr double kSpacing = Physics().spacing;

struct Cloud {
  void add(Vec3 at, Vec3 velocity = {}, double density = kRestDensity) {
    const std::array values{at.x, at.y, at.z, velocity.x, velocity.y, velocity.z, density};
    for (size_t i = 0; i < values.size(); ++i) columns[i].push_back(static_cast<float>(values[i]));
  }
  // `corner` and `counts` are in spacings.
  Cloud& block(Vec3 corner, std::array<int, 3> counts, Vec3 velocity = {}) {
    for (int x = 0; x < counts[0]; ++x) {
      for (int y = 0; y < counts[1]; ++y) {
        for (int z = 0; z < counts[2]; ++z)
          add((corner + Vec3{x + 0.5, y + 0.5, z + 0.5}) * kSpacing, velocity);
      }
    }
    return *this;
  }
  [[nodiscard]] Particles view() const {
    return {columns[0], columns[1], columns[2], columns[3], columns[4], columns[5], columns[6]};
  }

  std::array<std::vector<float>, 7> columns;
};

// Fills the default tank's floor.
inline Cloud pool(int layers, Vec3 velocity = {}) { return Cloud().block({}, {20, layers, 15}, velocity); }

}  // namespace sandsweep::water::clouds
