#pragma once

#include <cstdint>
#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "sim/core/rect.hpp"

namespace sandsweep {

// kMirrorX swaps left and right.
enum class SymmetryKind : uint8_t { kNone, kMirrorX, kMirrorY, kMirrorBoth, kRadial };

inline constexpr int kMaxSpokes = 16;

// About the centre of the canvas.
struct Symmetry {
  SymmetryKind kind = SymmetryKind::kNone;
  int spokes = 6;  // For kRadial, from 2 to kMaxSpokes.

  bool operator==(const Symmetry&) const = default;
};

// Turns clockwise on the canvas, where y points down.
glm::mat2 rotation(float radians);

// One for each copy. The first is the identity.
std::vector<glm::mat2> symmetry_transforms(const Symmetry& symmetry);
glm::vec2 transformed_about_centre(glm::vec2 point, const glm::mat2& transform, Size canvas);

}  // namespace sandsweep
