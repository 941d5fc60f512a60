#include "app/examples/prizes/curve.hpp"

#include <algorithm>
#include <glm/glm.hpp>

namespace sandsweep::examples {

Curve::Curve(const std::vector<glm::vec2>& through, Ends ends) {
  constexpr int kSteps = 6;
  const auto count = static_cast<int>(through.size());
  const bool joined = ends == Ends::kJoined;
  const auto point = [&](int index) {
    return through[static_cast<size_t>(joined ? (index + count) % count : std::clamp(index, 0, count - 1))];
  };
  const int spans = joined ? count : count - 1;
  for (int span = 0; span < spans; ++span) {
    const glm::vec2 from = point(span);
    const glm::vec2 to = point(span + 1);
    // A cubic Bézier whose handles are a third of its own length, so that short spans do not loop.
    const float handle = glm::distance(from, to) / 3;
    const glm::vec2 leaves = from + handle * glm::normalize(to - point(span - 1));
    const glm::vec2 arrives = to - handle * glm::normalize(point(span + 2) - from);
    for (int step = 0; step < kSteps; ++step) {
      const float t = static_cast<float>(step) / kSteps;
      const float s = 1 - t;
      points_.push_back(s * s * s * from + 3 * s * t * (s * leaves + t * arrives) + t * t * t * to);
    }
  }
  points_.push_back(point(spans));
}

Curve::Nearest Curve::nearest(glm::vec2 at) const {
  float least = 1e9F;
  float along = 0;
  for (size_t index = 0; index + 1 < points_.size(); ++index) {
    const glm::vec2 span = points_[index + 1] - points_[index];
    const float share = std::clamp(glm::dot(at - points_[index], span) / glm::dot(span, span), 0.0F, 1.0F);
    const glm::vec2 away = at - points_[index] - share * span;
    if (glm::dot(away, away) >= least) continue;
    least = glm::dot(away, away);
    along = static_cast<float>(index) + share;
  }
  return {std::sqrt(least), along / static_cast<float>(points_.size() - 1)};
}

float Curve::inset(glm::vec2 at) const {
  bool inside = false;
  for (size_t index = 0; index + 1 < points_.size(); ++index) {
    const glm::vec2 from = points_[index];
    const glm::vec2 to = points_[index + 1];
    if ((from.y > at.y) != (to.y > at.y) && at.x < glm::mix(from.x, to.x, (at.y - from.y) / (to.y - from.y)))
      inside = !inside;
  }
  return inside ? nearest(at).distance : -nearest(at).distance;
}

}  // namespace sandsweep::examples
