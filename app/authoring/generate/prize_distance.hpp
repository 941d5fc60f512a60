#pragma once

#include "app/authoring/generate/ground.hpp"

namespace sandsweep::ground {

// How far each place is from the prizes. It is measured on a grid of its own, which is the same at any
// resolution, and errs on the near side.
class PrizeDistance {
 public:
  // `rounding` smooths the outline over about that length. It only ever grows by it.
  PrizeDistance(std::span<const Prize> prizes, Size canvas, float rounding = 0);

  // True if no prize shows on the canvas.
  [[nodiscard]] bool empty() const { return distances_.empty(); }
  // Negative inside.
  [[nodiscard]] float at(glm::vec2 place) const;

 private:
  Grid<float> distances_;
};

}  // namespace sandsweep::ground
