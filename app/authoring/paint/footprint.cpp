#include "app/authoring/paint/footprint.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

namespace sandsweep {
namespace {

constexpr int kLanes = kernels::kLanes;

int widened_left(int x) { return x & -kLanes; }
int widened_right(int x) { return (x + kLanes - 1) & -kLanes; }

}  // namespace

void Footprint::cover(glm::vec2 centre, const glm::mat2& axes, float reach, glm::vec2 corner, Size canvas) {
  const glm::mat2 rows = glm::transpose(axes);
  const glm::vec2 ellipse = glm::vec2(glm::length(rows[0]), glm::length(rows[1])) * reach;
  const glm::vec2 half_size = glm::min(ellipse, glm::abs(axes[0]) * corner.x + glm::abs(axes[1]) * corner.y);
  const glm::ivec2 low(glm::ceil(centre - half_size - 0.5F));
  const glm::ivec2 high(glm::floor(centre + half_size + 0.5F));
  box_ = Rect{low.x, low.y, high.x, high.y}.clipped(Rect::of(canvas));
  if (box_.empty()) return;

  // Each bound is a chord whose middle moves sideways in proportion to the row's distance from the centre.
  const glm::mat2 to_tip = glm::inverse(axes);
  const float ellipse_shear = -glm::dot(to_tip[0], to_tip[1]) / glm::dot(to_tip[0], to_tip[0]);
  const float aspect = reach / glm::length(to_tip[0]) / ellipse.y;
  glm::vec2 side_shear{};
  glm::vec2 side_half(half_size.x);
  for (int axis = 0; axis < 2; ++axis) {
    // Sides that run along the rows are left to the box.
    if (std::abs(to_tip[0][axis]) * 100 <= std::abs(to_tip[1][axis])) continue;
    side_shear[axis] = -to_tip[1][axis] / to_tip[0][axis];
    side_half[axis] = corner[axis] / std::abs(to_tip[0][axis]);
  }

  // A texel counts if its centre is inside.
  const float origin = centre.x + 0.5F;
  const Rect box = box_;
  spans_.resize(static_cast<size_t>(box.height()));
  kernels::Span* spans = spans_.data();
  for (int y = box.top; y < box.bottom; ++y) {
    const float down = static_cast<float>(y) + 0.5F - centre.y;
    const float half = aspect * std::sqrt(std::max(ellipse.y * ellipse.y - down * down, 0.0F));
    const glm::vec2 middles = side_shear * down;
    const float left =
        std::max(ellipse_shear * down - half, std::max(middles.x - side_half.x, middles.y - side_half.y));
    const float right =
        std::min(ellipse_shear * down + half, std::min(middles.x + side_half.x, middles.y + side_half.y));
    spans[y - box.top] = {widened_left(std::max(static_cast<int>(origin + left), box.left)),
                          widened_right(std::min(static_cast<int>(origin + right), box.right))};
  }
  box_.left = widened_left(box.left);
  box_.right = widened_right(box.right);
}

}  // namespace sandsweep
