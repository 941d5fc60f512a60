#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/water/physics.hpp"

namespace sandsweep::water {

// The coarse grid on which the particles and the bed meet. A cell is about a particle wide, however fine the
// bed is. Values stand at the nodes, which are the cells' corners.
class Cells {
 public:
  // The nodes round a place, and its share of each.
  struct Footprint {
    uint32_t node;  // The top left one.
    std::array<float, 4> shares;
  };

  Cells(const Physics& physics, Size canvas)
      : canvas_(canvas),
        count_{count_along(physics.tank.x / physics.spacing, canvas.width),
               count_along(physics.tank.z / physics.spacing, canvas.height)},
        per_x_(static_cast<float>(count_.width / physics.tank.x)),
        per_z_(static_cast<float>(count_.height / physics.tank.z)) {}

  [[nodiscard]] Size count() const { return count_; }
  [[nodiscard]] Size nodes() const { return {count_.width + 1, count_.height + 1}; }
  [[nodiscard]] size_t node(int column, int row) const {
    return static_cast<size_t>(row) * static_cast<size_t>(count_.width + 1) + static_cast<size_t>(column);
  }
  // From the top left node to each of the four, row by row.
  [[nodiscard]] std::array<size_t, 4> corners() const { return {0, 1, node(0, 1), node(1, 1)}; }

  [[nodiscard]] Rect texels(int column, int row) const {
    return {column * canvas_.width / count_.width, row * canvas_.height / count_.height,
            (column + 1) * canvas_.width / count_.width, (row + 1) * canvas_.height / count_.height};
  }
  // How many cells have this node as a corner.
  [[nodiscard]] int cells_at(int column, int row) const {
    return (column == 0 || column == count_.width ? 1 : 2) * (row == 0 || row == count_.height ? 1 : 2);
  }

  [[nodiscard]] Footprint footprint(float x, float z) const {
    const float across = x * per_x_;
    const float down = z * per_z_;
    const int column = std::min(static_cast<int>(across), count_.width - 1);
    const int row = std::min(static_cast<int>(down), count_.height - 1);
    const float right = std::min(across - static_cast<float>(column), 1.0F);
    const float low = std::min(down - static_cast<float>(row), 1.0F);
    return {static_cast<uint32_t>(node(column, row)),
            {(1 - right) * (1 - low), right * (1 - low), (1 - right) * low, right * low}};
  }

 private:
  static int count_along(double particles, int texels) {
    constexpr int kMost = 128;
    return std::max(std::min({static_cast<int>(std::lround(particles)), texels / 2, kMost}), 1);
  }

  Size canvas_;
  Size count_;
  float per_x_;
  float per_z_;
};

}  // namespace sandsweep::water
