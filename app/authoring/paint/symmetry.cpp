#include "app/authoring/paint/symmetry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandsweep {

glm::mat2 rotation(float radians) {
  const float cosine = std::cos(radians);
  const float sine = std::sin(radians);
  return {cosine, sine, -sine, cosine};
}

std::vector<glm::mat2> symmetry_transforms(const Symmetry& symmetry) {
  std::vector<glm::mat2> transforms{glm::mat2(1)};
  const bool both = symmetry.kind == SymmetryKind::kMirrorBoth;
  if (both || symmetry.kind == SymmetryKind::kMirrorX) transforms.emplace_back(-1, 0, 0, 1);
  if (both || symmetry.kind == SymmetryKind::kMirrorY) transforms.emplace_back(1, 0, 0, -1);
  if (both) transforms.emplace_back(-1, 0, 0, -1);
  if (symmetry.kind == SymmetryKind::kRadial) {
    const int spokes = std::clamp(symmetry.spokes, 2, kMaxSpokes);
    for (int spoke = 1; spoke < spokes; ++spoke) {
      transforms.push_back(rotation(static_cast<float>(2 * std::numbers::pi * spoke / spokes)));
    }
  }
  return transforms;
}

glm::vec2 transformed_about_centre(glm::vec2 point, const glm::mat2& transform, Size canvas) {
  const glm::vec2 centre = glm::vec2(canvas.width, canvas.height) / 2.0F;
  return transform * point + (centre - transform * centre);
}

}  // namespace sandsweep
